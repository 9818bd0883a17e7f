// The scripts' sentences, which the page carries from book/LANGUAGE/words/page.txt.

/**
 * The sentence with this key, its blanks filled with `values`.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
function say(key, values = {}) {
  const sentence = document.querySelector(".words")?.getAttribute(`data-${key}`) ?? key;
  return sentence.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}

// Search for a language such as Chinese. mdBook's index splits text at spaces, which Chinese does not
// have, so this looks for each word in the stored text instead. mdBook still shows the results.

if (say("search.has-spaces") === "no") {
  /**
   * The text around the first of `words` in `body`.
   * @param {string} body
   * @param {string[]} words
   */
  const excerpt = (body, words) => {
    const from = Math.max(0, body.toLowerCase().indexOf(words[0]) - 30);
    const text = `${from > 0 ? "…" : ""}${body.slice(from, from + 110)}…`;
    // mdBook emphasises only what has a space on each side.
    return words.reduce((spaced, word) => spaced.split(word).join(` ${word} `), text);
  };

  /** @param {string} query */
  elasticlunr.Index.prototype.search = function (query) {
    const words = query.toLowerCase().split(/\s+/);
    /** @param {string} text */
    const counts = (text) => words.map((word) => text.toLowerCase().split(word).length - 1);
    /** @param {string} text */
    const total = (text) => counts(text).reduce((sum, count) => sum + count);
    return Object.entries(this.documentStore.docs)
      .filter(([, { title, body }]) => !counts(`${title} ${body}`).includes(0))
      .map(([ref, doc]) => ({
        ref,
        score: 10 * total(doc.title) + total(doc.body),
        doc: { ...doc, body: excerpt(doc.body, words) },
      }))
      .sort((one, other) => other.score - one.score);
  };

  for (const bar of findAll(document, "#mdbook-searchbar")) {
    bar.setAttribute("placeholder", say("search.placeholder"));
    // mdBook searches when a key comes up, but an input method can commit text without one.
    bar.addEventListener("input", () => bar.dispatchEvent(new KeyboardEvent("keyup")));
  }

  for (const header of findAll(document, "#mdbook-searchresults-header")) {
    const observer = new MutationObserver(() => {
      header.textContent = say("search.count", {
        count: findAll(document, "#mdbook-searchresults li").length,
      });
      observer.takeRecords();
    });
    observer.observe(header, { childList: true });
  }
}

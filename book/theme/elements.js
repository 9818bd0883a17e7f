// Short ways to find, make and update elements. A child that is a string is text, never markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[NoInfer<Tag>]>} properties
 * @param {...(Node | string)} children
 */
function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
function findAll(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * Gives `live` the children of `wanted`. What is already right stays, so that the browser need
 * not lay it out and paint it again.
 * @param {Node} live
 * @param {Node} wanted
 */
function patch(live, wanted) {
  const [olds, news] = [[...live.childNodes], [...wanted.childNodes]];
  for (const spare of olds.slice(news.length)) spare.remove();
  news.forEach((node, index) => {
    const old = olds[index];
    if (!old) live.appendChild(node);
    else if (old.isEqualNode(node)) return;
    else if (node.firstChild && old.cloneNode().isEqualNode(node.cloneNode())) patch(old, node);
    else old.replaceWith(node);
  });
}

/**
 * @param {string} text
 * @param {() => void} onclick
 */
function makeButton(text, onclick) {
  return make("button", { type: "button", onclick }, text);
}

/**
 * @param {string} ariaLabel
 * @param {string[][]} choices Each a value and its text.
 */
function makeSelect(ariaLabel, choices) {
  const options = choices.map(([value, text]) => make("option", { value }, text));
  return make("select", { ariaLabel }, ...options);
}

/** @param {...(Node | string)} children */
function makeLabel(...children) {
  return make("label", {}, ...children);
}

/** @param {...(Node | string)} children */
function makeRow(...children) {
  return make("div", { className: "row" }, ...children);
}

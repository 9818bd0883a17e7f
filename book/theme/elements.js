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
 * Gives `live` the children of `wanted`. What is already there stays where it can, so that the
 * browser has less to paint, and nothing loses its focus, its scroll or the finger that is on it.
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
    else if (old instanceof Element && node instanceof Element && isSameKind(old, node)) {
      for (const { name, value } of node.attributes) {
        if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      }
      patch(old, node);
    } else old.replaceWith(node);
  });
}

/**
 * @param {Element} one
 * @param {Element} other
 */
function isSameKind(one, other) {
  return one.tagName === other.tagName && one.classList.value === other.classList.value;
}

/**
 * Elements from markup that the library wrote, which escapes whatever a reader or a learner did.
 * @param {string} markup
 */
function parse(markup) {
  return make("template", { innerHTML: markup }).content;
}

/** @param {KeyboardEvent} event */
function isModified({ altKey, ctrlKey, metaKey }) {
  return altKey || ctrlKey || metaKey;
}

/**
 * Whether the key went to a field that has its own use for it.
 * @param {KeyboardEvent} event
 */
function isTyping({ target }) {
  const fields = 'textarea, select, input:not([type="checkbox"], [type="radio"], [type="range"])';
  return target instanceof Element && target.matches(fields);
}

/**
 * A button that shows the picture which the styles give to `name`.
 * @param {string} name
 * @param {string} title
 * @param {() => void} onclick
 */
function makeIconButton(name, title, onclick) {
  return make("button", {
    type: "button",
    className: `icon ${name}`,
    title,
    ariaLabel: title,
    onclick,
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

/** A line that says how the control beside it got on. */
class Message {
  element = make("p", { className: "message", role: "status" });

  say(text = "", isFailure = false) {
    this.element.textContent = text;
    this.element.classList.toggle("failed", isFailure);
  }

  /**
   * Says why an edit was refused, if it was.
   * @param {Outcome} outcome
   */
  refuse({ error }) {
    if (error) this.say(error, true);
  }
}

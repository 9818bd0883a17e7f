// The search box. It looks through the sections that book/tool/src/site/search.rs lists.

/** @typedef {{file: string, page: string, id: string, heading: string, text: string}} Section */

const MOST_RESULTS = 30;

/**
 * A pattern for each word of `query`. Chinese has no spaces, so the browser finds its words.
 * @param {string} query
 */
function patternsOf(query) {
  const plain = query.normalize("NFKC").toLowerCase();
  // A Latin word is matched from its start and without its ending, so "relaxing" finds "relax".
  const stems = (plain.match(/[a-z0-9_]+[*+]*/g) ?? [])
    .map((word) => word.replace(/(?<=[a-z]{4})(ing|ed|es|s|e)$/, ""))
    .map((stem) => `(?<![a-z0-9])${stem.replace(/[*+]/g, "\\$&")}[a-z]*`);
  const segmenter = new Intl.Segmenter(document.documentElement.lang, { granularity: "word" });
  const others = [...segmenter.segment(plain.replace(/[ -~]/g, " "))]
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment }) => segment);
  return [...stems, ...others].map((source) => new RegExp(source, "gi"));
}

/**
 * The sections that have every word, best first. A title counts most, and after that how much
 * the section and its whole page say about the rarest word.
 * @param {RegExp[]} patterns
 */
function rank(patterns) {
  const ranked = SECTIONS.map((section) => ({ section, score: 0 }));
  for (const pattern of patterns) {
    const count = (/** @type {string} */ text) => text.match(pattern)?.length ?? 0;
    const counts = SECTIONS.map(({ heading, text }) => count(`${heading} ${text}`));
    const rarity = Math.log(1 + SECTIONS.length / counts.filter(Boolean).length);
    /** @type {Record<string, number>} */
    const inFile = {};
    SECTIONS.forEach(({ file }, at) => (inFile[file] = (inFile[file] ?? 0) + counts[at]));
    SECTIONS.forEach(({ file, page, heading }, at) => {
      const titles = 4 * Math.sign(count(page)) + 2 * Math.sign(count(heading));
      const weight = titles + Math.log(1 + counts[at]) + Math.log(1 + inFile[file]);
      ranked[at].score += titles + counts[at] > 0 ? rarity * weight : -Infinity;
    });
  }
  const found = ranked.filter(({ score }) => score > 0);
  return found.sort((one, other) => other.score - one.score).map(({ section }) => section);
}

/** @param {RegExp[]} patterns */
function anyOf(patterns) {
  return new RegExp(`(${patterns.map(({ source }) => source).join("|")})`, "gi");
}

/**
 * A link to `section`, above the text round the first word that was found.
 * @param {Section} section
 * @param {string} query
 */
function makeResult({ file, page, id, heading, text }, query) {
  const words = anyOf(patternsOf(query));
  const before = text.slice(0, Math.max(0, text.search(words)));
  const from =
    before.length < 50 ? 0 : before.length - (before.match(/\b.{0,40}$/)?.[0].length || 25);
  const excerpt = `${from ? "…" : ""}${text.slice(from, from + 140)}${text[from + 140] ? "…" : ""}`;
  const parts = excerpt.split(words).map((part, at) => (at % 2 ? make("em", {}, part) : part));
  const href = `${path_to_root}${file}?${new URLSearchParams({ highlight: query })}#${id}`;
  const title = make("b", {}, id ? `${page} » ${heading}` : page);
  return make("li", {}, make("a", { href }, title, make("span", {}, ...parts)));
}

/**
 * Marks the words of `query` in the prose, without changing the page's elements.
 * @param {string} query
 */
function highlight(query) {
  const [patterns, marks] = [patternsOf(query), new Highlight()];
  const texts = document.createTreeWalker(findAll(document, "main")[0], NodeFilter.SHOW_TEXT);
  while (patterns.length && texts.nextNode()) {
    const node = texts.currentNode;
    for (const { 0: word, index } of (node.textContent ?? "").matchAll(anyOf(patterns))) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      marks.add(range);
    }
  }
  CSS.highlights.set("found", marks);
}

class SearchBox {
  #title = say("search.title");
  #input = make("input", { type: "search", id: "mdbook-searchbar", placeholder: this.#title });
  #status = make("p", { role: "status" });
  #results = make("ul", { id: "mdbook-searchresults" });
  #dialog = make("dialog", { className: "search", ariaLabel: this.#title });
  /** @type {Promise<unknown> | undefined} */
  #loaded;

  constructor() {
    const close = makeButton(say("search.close"), () => this.#dialog.close());
    this.#dialog.append(makeRow(this.#input, close), this.#status, this.#results);
    this.#input.ariaLabel = this.#title;
    this.#input.oninput = () => this.#search();
    this.#dialog.onkeydown = (event) => this.#onKey(event);
    this.#dialog.onclick = ({ target }) => {
      const isLink = target instanceof Element && target.closest("a");
      if (isLink || target === this.#dialog) this.#dialog.close();
    };
    const button = makeIconButton("find", this.#title, () => this.open());
    button.id = "mdbook-search-toggle";
    button.classList.add("icon-button");
    document.querySelector(".left-buttons")?.append(button);
    document.body.append(this.#dialog);
  }

  open(query = this.#input.value) {
    this.#loaded ??= new Promise((onload) => {
      document.head.append(make("script", { src: `${path_to_root}sections.js`, onload }));
    });
    this.#dialog.showModal();
    this.#input.value = query;
    this.#input.select();
    this.#search();
  }

  async #search() {
    await this.#loaded;
    const query = this.#input.value.trim();
    const found = rank(patternsOf(query));
    this.#status.textContent = query && say("search.count", { count: found.length });
    this.#results.replaceChildren(
      ...found.slice(0, MOST_RESULTS).map((it) => makeResult(it, query)),
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    // mdBook would turn the page behind the box.
    event.stopPropagation();
    if (event.isComposing) return;
    const stops = [this.#input, ...findAll(this.#results, "a")];
    const at = stops.findIndex((stop) => stop === event.target);
    if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "Enter" && at === 0) stops[1]?.click();
    else return;
    event.preventDefault();
  }
}

// A stock `mdbook` lists no sections, and brings its own box.
if (!document.getElementById("mdbook-searchbar")) {
  const box = new SearchBox();
  addEventListener("keydown", (event) => {
    if (!["/", "s"].includes(event.key) || isModified(event) || isTyping(event)) return;
    event.preventDefault();
    box.open();
  });
  const asked = new URLSearchParams(location.search);
  if (asked.has("search")) box.open(asked.get("search") ?? "");
  if (asked.has("highlight") && CSS.highlights) highlight(asked.get("highlight") ?? "");
}

// Brings each stepper on the page to life. The library draws; this puts its drawing in place.

/**
 * The other scripts each add a function here, which fits their controls to a stepper.
 * @type {((stepper: Stepper) => void)[]}
 */
const FITTINGS = [fitTransport];

/** Sends "show" after each paint, and "setup" when the runs have changed. */
class Stepper extends EventTarget {
  position = 0;

  /**
   * @param {HTMLElement} root
   * @param {Engine} engine
   */
  constructor(root, engine) {
    super();
    this.root = root;
    this.engine = engine;
    this.lanes = findAll(root, ".lane");
    this.setup = this.#open();
    this.stages = findAll(root, ".stage").map(Stepper.#liveCopy);
    this.sentences = findAll(root, ".sentence").map(Stepper.#liveCopy);
    for (const sentence of this.sentences) sentence.ariaLive = "polite";
  }

  /**
   * The figure that came with the page is kept, for printing.
   * @param {HTMLElement} still
   */
  static #liveCopy(still) {
    const live = /** @type {HTMLElement} */ (still.cloneNode(true));
    live.classList.add("screen-only");
    still.classList.add("print-only");
    still.after(live);
    return live;
  }

  /** @returns {Setup} */
  #open() {
    const tapes = this.lanes.map((lane) => lane.dataset.tape);
    const seed = this.root.dataset.seed ?? "0";
    const reply = this.engine.ask({
      open: { tapes, seed, language: document.documentElement.lang },
    });
    if (reply.error) throw new Error(reply.error);
    return reply;
  }

  /** Goes back to the runs that came with the page. */
  reset() {
    this.#begin(this.#open(), this.root.dataset.position);
  }

  /**
   * Changes the maze or the searches, and shows the new result.
   * @param {object} edit
   * @returns {string | undefined} The library's message, if it refused.
   */
  edit(edit) {
    const reply = this.engine.ask({ edit });
    if (!reply.error) this.#begin(reply);
    return reply.error;
  }

  /**
   * @param {Setup} setup
   * @param {string} [position]
   */
  #begin(setup, position) {
    this.setup = setup;
    this.dispatchEvent(new Event("setup"));
    this.show(Number(position ?? setup.result));
  }

  /** @param {number} position */
  show(position) {
    this.position = Math.max(0, Math.min(position, this.setup.end));
    /** @type {LaneView[]} */
    const views = this.engine.ask({ show: this.position });
    views.forEach(({ stage, sentence, verb, lines }, lane) => {
      // The library writes this markup from numbers and its own words alone.
      patch(this.stages[lane], make("template", { innerHTML: stage }).content);
      this.sentences[lane].textContent = sentence;
      const lit = [`[data-verb~="${verb}"]`, ...lines.map((line) => `[data-line="${line}"]`)];
      this.#light(lane, lit.join());
    });
    this.dispatchEvent(new Event("show"));
  }

  /**
   * @param {number} lane
   * @param {string} selector
   */
  #light(lane, selector) {
    for (const listing of findAll(this.root, `.listing[data-lane="${lane}"] ol`)) {
      const lit = findAll(listing, selector);
      for (const was of findAll(listing, "[aria-current]")) was.ariaCurrent = null;
      for (const line of lit) line.ariaCurrent = "step";
      const line = lit.at(-1);
      if (!line) continue;
      // Scrolling the line into view would move the page as well as a long listing.
      const below = line.offsetTop - listing.scrollTop;
      if (below < 0 || below + line.offsetHeight > listing.clientHeight) {
        listing.scrollTop = line.offsetTop - listing.clientHeight / 2;
      }
    }
  }
}

addEventListener("DOMContentLoaded", async () => {
  for (const root of findAll(document, ".stepper")) {
    const stepper = new Stepper(root, await Engine.start());
    for (const fit of FITTINGS) fit(stepper);
    root.classList.add("live");
    stepper.reset();
    stepper.dispatchEvent(new Event("ready"));
  }
});

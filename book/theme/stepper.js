// Brings each stepper on the page to life. The library draws; this puts its drawing in place.

/**
 * The other scripts each add a function here, which fits their controls to a stepper.
 * @type {((stepper: Stepper) => void)[]}
 */
const FITTINGS = [fitTransport, fitUnfolding];

/** One run's picture and sentence. The figure that came with the page is kept, for printing. */
class Lane {
  stage = make("div", { className: "stage screen-only", tabIndex: 0 });
  sentence = make("p", { className: "sentence screen-only", ariaLive: "polite" });
  picture = make("div", { className: "picture" });

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    for (const still of findAll(element, ".stage, .sentence")) still.classList.add("print-only");
    this.stage.append(this.picture);
    element.append(this.stage, this.sentence);
  }

  /**
   * Takes the run, the title and the figure of another lane's markup.
   * @param {HTMLElement} other
   */
  become(other) {
    this.element.dataset.tape = other.dataset.tape;
    for (const child of findAll(this.element, ":scope > :not(.screen-only)")) child.remove();
    for (const still of findAll(other, ".stage, .sentence")) still.classList.add("print-only");
    this.element.prepend(...other.children);
  }

  /** The width, the height and the least cell that the styles give the picture. */
  room() {
    const style = getComputedStyle(this.picture);
    const [height, leastCell] = [style.maxHeight, style.getPropertyValue("--least-cell")];
    // A picture that is hidden or being printed has no room to measure.
    return [this.picture.offsetWidth || 540, parseFloat(height) || 540, Number(leastCell)];
  }

  /** A picture too large for its room scrolls, and so must take the focus. */
  offerScrolling() {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.picture;
    if (scrollWidth > clientWidth || scrollHeight > clientHeight) this.picture.tabIndex = 0;
    else this.picture.removeAttribute("tabindex");
  }

  /**
   * In such a picture, scrolls to what `selector` finds.
   * @param {string} selector
   */
  reveal(selector) {
    const part = this.picture.querySelector(selector);
    if (part && this.picture.hasAttribute("tabindex"))
      reveal(this.picture, part.getBoundingClientRect());
  }
}

/**
 * Its events are "setup" when the runs have changed, "show" after each paint, "edit" when the
 * reader has finished a change to the maze, "replace" after that method, and "ready" once, when
 * all its controls are fitted.
 */
class Stepper extends EventTarget {
  position = 0;
  /** Whether a stroke is under way, so that the maze on the screen is not yet settled. */
  isEditing = false;
  /** @type {number[]} */
  #room = [];

  /**
   * Makes a stepper of the markup that the library wrote.
   * @param {HTMLElement} root
   */
  static async fit(root) {
    const stepper = new Stepper(root, await Engine.start());
    for (const fit of FITTINGS) fit(stepper);
    root.classList.add("live");
    stepper.setPicking(false);
    stepper.#begin(stepper.setup, root.dataset.position);
    stepper.dispatchEvent(new Event("ready"));
    new ResizeObserver(() => stepper.#refit()).observe(root);
    addEventListener("resize", () => stepper.#refit());
    return stepper;
  }

  /**
   * @param {HTMLElement} root
   * @param {Engine} engine
   */
  constructor(root, engine) {
    super();
    this.root = root;
    this.engine = engine;
    this.lanes = findAll(root, ".lane").map((element) => new Lane(element));
    this.setup = this.#open();
    /** The state that came with the page. */
    this.original = this.state;
    // After a click anywhere in it, the keys are its own. Safari gives a button no focus.
    root.tabIndex = -1;
    // mdBook turns the page on an arrow key, and opens its contents on a swipe.
    root.addEventListener("keydown", (it) => it.key.startsWith("Arrow") && it.stopPropagation());
    root.addEventListener("touchstart", (it) => it.stopPropagation(), { passive: true });
  }

  get state() {
    return this.setup.state;
  }

  isOriginal(state = this.state) {
    return isSameState(state, this.original);
  }

  /** @returns {Setup} */
  #open() {
    const tapes = this.lanes.map(({ element }) => element.dataset.tape);
    const { seed = "0", remote } = this.root.dataset;
    const open = { tapes, seed, language: document.documentElement.lang, remote: remote === "" };
    const reply = this.engine.ask({ open });
    if (reply.error) throw new Error(reply.error);
    return reply;
  }

  /**
   * Takes the lanes, the listings and the position of another stepper's `markup`, and keeps its
   * own controls. During a stroke it does nothing, since an "edit" is about to outdate them.
   * @param {string} markup
   */
  replace(markup) {
    if (this.isEditing) return;
    const [other] = findAll(parse(markup), ".stepper");
    const lanes = findAll(other, ".lane");
    for (const spare of this.lanes.splice(lanes.length)) spare.element.remove();
    this.lanes.forEach((lane, at) => lane.become(lanes[at]));
    for (const added of lanes.slice(this.lanes.length)) {
      this.lanes.push(new Lane(added));
      findAll(this.root, ".lanes")[0].append(added);
    }
    findAll(this.root, ".listings")[0].replaceChildren(...findAll(other, ".listing"));
    this.setPicking(this.root.classList.contains("picking"));
    this.#begin(this.#open(), other.dataset.position);
    this.original = this.state;
    this.dispatchEvent(new Event("replace"));
  }

  /**
   * Changes the maze or the searches, and shows the new result.
   * @param {object} edit One of those in book/wasm/src/request.rs.
   * @returns {Outcome}
   */
  edit(edit) {
    const outcome = this.engine.ask({ edit });
    if (outcome.error) return outcome;
    this.#begin(outcome, "remote" in this.root.dataset ? "0" : undefined);
    if (!this.isEditing) this.dispatchEvent(new Event("edit"));
    return outcome;
  }

  /**
   * Turns the choosing of cells on or off. A finger needs larger cells for it.
   * @param {boolean} isOn
   */
  setPicking(isOn) {
    this.root.classList.toggle("picking", isOn);
    for (const { stage } of this.lanes) {
      stage.role = isOn ? "application" : "group";
      stage.ariaLabel = isOn ? say("stepper.grid") : say("stepper.keys");
    }
    if (this.#room.length) this.#refit();
  }

  /**
   * @param {Setup} setup
   * @param {string} [position]
   */
  #begin(setup, position) {
    this.setup = setup;
    this.dispatchEvent(new Event("setup"));
    // The picture must not move under a stroke.
    if (!this.isEditing) this.#room = this.lanes[0].room();
    this.#paint(Number(position ?? setup.result));
  }

  #refit() {
    const room = this.lanes[0].room();
    if (`${room}` === `${this.#room}`) return;
    this.#room = room;
    this.#paint(this.position);
  }

  /**
   * Goes to a position, and follows its step if the picture scrolls.
   * @param {number} position
   */
  show(position) {
    this.#paint(position);
    for (const lane of this.lanes) lane.reveal(".ink-focus");
  }

  /** @param {number} position */
  #paint(position) {
    this.position = Math.max(0, Math.min(position, this.setup.end));
    /** @type {LaneView[]} */
    const views = this.engine.ask({ show: { position: this.position, room: this.#room } });
    views.forEach((view, at) => {
      patch(this.lanes[at].stage, parse(view.stage));
      this.lanes[at].sentence.textContent = view.sentence;
      for (const listing of findAll(this.root, `[data-lane="${at}"] ol`)) light(listing, view);
    });
    this.dispatchEvent(new Event("show"));
    // Measuring comes after all the changes, so that the browser lays the page out once.
    findAll(this.root, ".listing ol").forEach(revealLit);
    for (const lane of this.lanes) lane.offerScrolling();
  }
}

/**
 * @param {State} one
 * @param {State} other
 */
function isSameState(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

addEventListener("DOMContentLoaded", async () => {
  for (const root of findAll(document, ".stepper")) await Stepper.fit(root);
});

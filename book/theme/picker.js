// Choosing cells of a picture, with a mouse, a finger or the arrow keys.

/** @type {Record<string, Cell | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The milliseconds that a finger must rest to begin a stroke. One that moves sooner scrolls. */
const HOLD = 350;

/**
 * What to do with a stroke over several cells. `end` is told whether the reader meant it.
 * @typedef {{begin(cell: Cell): void, drag(cell: Cell): void, end(isMeant: boolean): void}} Pen
 */

/** Reports cells while its stepper is picking. */
class Picker {
  /** @type {Cell} */
  #cursor = [0, 0];
  /** @type {Lane} */
  #lane;
  /** Whether the last press became a stroke, and so is no click. */
  #wasStroke = false;

  /**
   * @param {Stepper} stepper
   * @param {(cell: Cell) => void} pick Given a cell that is clicked, tapped or chosen by key.
   * @param {Pen} [pen]
   */
  constructor(stepper, pick, pen) {
    this.stepper = stepper;
    this.pick = pick;
    this.#lane = stepper.lanes[0];
    const [lanes] = findAll(stepper.root, ".lanes");
    lanes.addEventListener("click", (event) => {
      if (!this.#wasStroke && this.#aim(event)) pick(this.#cursor);
    });
    lanes.addEventListener("keydown", (event) => this.#enter(event) && this.#onKey(event));
    lanes.addEventListener("focusin", (event) => this.#enter(event) && this.#drawCursor());
    stepper.addEventListener("show", () => this.#drawCursor());
    if (pen) this.#fitPen(lanes, pen);
  }

  /**
   * Outlines a cell until the next paint.
   * @param {Cell} cell
   * @param {string} className
   */
  mark([row, column], className) {
    const floor = this.#floor();
    const side = floor.width.baseVal.value / this.stepper.setup.columns;
    const square = document.createElementNS(floor.namespaceURI, "rect");
    const place = { x: column * side, y: row * side, width: side, height: side };
    for (const [name, value] of Object.entries(place)) square.setAttribute(name, `${value}`);
    square.setAttribute("class", className);
    floor.parentNode?.append(square);
  }

  /**
   * @param {HTMLElement} lanes
   * @param {Pen} pen
   */
  #fitPen(lanes, pen) {
    let [isDown, hold] = [false, 0];
    const begin = () => {
      isDown = this.#wasStroke = true;
      pen.begin(this.#cursor);
    };
    const end = (/** @type {boolean} */ isMeant) => {
      clearTimeout(hold);
      if (isDown) pen.end(isMeant);
      [isDown, hold] = [false, 0];
    };
    addEventListener("pointerdown", (event) => {
      // A second finger makes it a pinch.
      if (!event.isPrimary) return end(false);
      this.#wasStroke = false;
      if (event.button !== 0 || !this.#aim(event)) return;
      if (event.pointerType === "mouse") begin();
      else hold = setTimeout(begin, HOLD);
    });
    addEventListener("pointermove", (event) => {
      const cell = isDown && this.#cellAt(event);
      if (cell && `${cell}` !== `${this.#cursor}`) pen.drag((this.#cursor = cell));
    });
    addEventListener("pointerup", () => end(true));
    // The browser has taken the finger, to scroll or to zoom with.
    addEventListener("pointercancel", () => end(false));
    lanes.addEventListener("touchmove", (event) => isDown && event.preventDefault(), {
      passive: false,
    });
    lanes.addEventListener("contextmenu", (event) => hold && event.preventDefault());
  }

  /**
   * Moves to the lane whose stage `event` happened in, if there is one and picking is on.
   * @param {Event} event
   */
  #enter({ target }) {
    const { lanes, root } = this.stepper;
    const lane = lanes.find(({ stage }) => target instanceof Node && stage.contains(target));
    this.#lane = lane ?? this.#lane;
    return lane && root.classList.contains("picking");
  }

  /**
   * Moves the cursor to the cell under the pointer, if there is one.
   * @param {MouseEvent} event
   */
  #aim(event) {
    const isOnMaze = event.target instanceof Element && event.target.matches(".picture svg");
    const cell = isOnMaze && this.#enter(event) && this.#cellAt(event);
    if (cell) this.#cursor = cell;
    return Boolean(cell);
  }

  #floor() {
    return /** @type {SVGRectElement} */ (this.#lane.picture.querySelector("rect"));
  }

  /**
   * @param {MouseEvent} event
   * @returns {Cell | undefined}
   */
  #cellAt({ clientX: x, clientY: y }) {
    // Part of the floor may be scrolled out of sight.
    const view = this.#lane.picture.getBoundingClientRect();
    if (x < view.left || x > view.right || y < view.top || y > view.bottom) return undefined;
    const { top, left, height, width } = this.#floor().getBoundingClientRect();
    const { rows, columns } = this.stepper.setup;
    const row = Math.floor(((y - top) / height) * rows);
    return this.#inside([row, Math.floor(((x - left) / width) * columns)]);
  }

  /** @param {Cell} cell */
  #inside(cell) {
    const { rows, columns } = this.stepper.setup;
    return Math.min(...cell) >= 0 && cell[0] < rows && cell[1] < columns ? cell : undefined;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const arrow = ARROWS[event.key];
    if (isModified(event) || !(arrow || event.key === "Enter")) return;
    event.preventDefault();
    if (!arrow) return this.pick(this.#cursor);
    const [row, column] = this.#cursor;
    this.#cursor = this.#inside([row + arrow[0], column + arrow[1]]) ?? this.#cursor;
    this.#drawCursor();
    this.#lane.reveal(".cursor");
    this.#lane.stage.ariaLabel = `(${this.#cursor.join(", ")}) ${say("stepper.grid")}`;
  }

  #drawCursor() {
    const { root } = this.stepper;
    root.querySelector(".cursor")?.remove();
    this.#cursor = this.#inside(this.#cursor) ?? [0, 0];
    if (root.classList.contains("picking")) this.mark(this.#cursor, "cursor");
  }
}

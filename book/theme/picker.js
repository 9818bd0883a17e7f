// Choosing cells of a picture, with a pointer or with the arrow keys.

/** @type {Record<string, Cell | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Reports cells while its stepper has the class "picking". */
class Picker {
  /** @type {Cell} */
  #cursor = [0, 0];
  #isDown = false;

  /**
   * @param {Stepper} stepper
   * @param {HTMLElement} stage
   * @param {(cell: Cell) => void} press
   * @param {(cell: Cell) => void} [drag] Without this a touch must be a tap, and may scroll.
   */
  constructor(stepper, stage, press, drag) {
    this.stepper = stepper;
    this.stage = stage;
    this.press = press;
    stage.addEventListener(drag ? "pointerdown" : "click", (event) => {
      const cell = this.#isOn() && event.button === 0 && this.#cellAt(event);
      if (!cell) return;
      this.#cursor = cell;
      this.#isDown = Boolean(drag);
      // A paint may replace the shape under the pointer, but the stage stays.
      if (drag) stage.setPointerCapture(/** @type {PointerEvent} */ (event).pointerId);
      press(cell);
    });
    stage.addEventListener("pointermove", (event) => {
      const cell = this.#isDown && this.#cellAt(event);
      if (cell && `${cell}` !== `${this.#cursor}`) drag?.((this.#cursor = cell));
    });
    for (const end of ["pointerup", "pointercancel"]) {
      stage.addEventListener(end, () => (this.#isDown = false));
    }
    stage.addEventListener("keydown", (event) => this.#onKey(event));
    stage.addEventListener("focus", () => this.#drawCursor());
    stepper.addEventListener("show", () => this.#drawCursor());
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
    const attributes = {
      class: className,
      x: column * side,
      y: row * side,
      width: side,
      height: side,
    };
    for (const [name, value] of Object.entries(attributes)) square.setAttribute(name, `${value}`);
    floor.parentNode?.append(square);
  }

  #isOn() {
    return this.stepper.root.classList.contains("picking");
  }

  #floor() {
    return /** @type {SVGRectElement} */ (this.stage.querySelector(".picture rect"));
  }

  /**
   * @param {MouseEvent} event
   * @returns {Cell | undefined}
   */
  #cellAt({ clientX, clientY }) {
    const { top, left, height, width } = this.#floor().getBoundingClientRect();
    const { rows, columns } = this.stepper.setup;
    const row = Math.floor(((clientY - top) / height) * rows);
    return this.#inside([row, Math.floor(((clientX - left) / width) * columns)]);
  }

  /** @param {Cell} cell */
  #inside(cell) {
    const { rows, columns } = this.stepper.setup;
    return Math.min(...cell) >= 0 && cell[0] < rows && cell[1] < columns ? cell : undefined;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const arrow = ARROWS[event.key];
    if (!this.#isOn() || event.altKey || !(arrow || event.key === "Enter")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!arrow) return this.press(this.#cursor);
    const [row, column] = this.#cursor;
    this.#cursor = this.#inside([row + arrow[0], column + arrow[1]]) ?? this.#cursor;
    this.#drawCursor();
    this.stage.ariaLabel = `(${this.#cursor.join(", ")}) ${say("stepper.grid")}`;
  }

  #drawCursor() {
    this.stage.querySelector(".cursor")?.remove();
    this.#cursor = this.#inside(this.#cursor) ?? [0, 0];
    if (this.#isOn()) this.mark(this.#cursor, "cursor");
  }
}

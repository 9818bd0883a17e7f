// Undo and redo.

/** The most states that are kept, and the most characters of maze in them. */
const [MOST_STATES, MOST_CHARACTERS] = [100, 200_000];

/** The states that a stepper has been in. Sends "change" when it gains one or moves. */
class Timeline extends EventTarget {
  at = 0;

  /** @param {Stepper} stepper */
  constructor(stepper) {
    super();
    this.stepper = stepper;
    this.states = [stepper.state];
    for (const event of ["edit", "replace"]) stepper.addEventListener(event, () => this.#note());
  }

  /**
   * Goes to the state at `at` among `states`.
   * @param {number} at
   */
  go(at, states = this.states) {
    if (!states[at]) return;
    const before = { at: this.at, states: this.states };
    Object.assign(this, { at, states });
    if (this.stepper.edit({ restore: states[at] }).error) Object.assign(this, before);
    else this.dispatchEvent(new Event("change"));
  }

  #note() {
    const { state } = this.stepper;
    if (isSameState(state, this.states[this.at])) return;
    this.states = [...this.states.slice(0, this.at + 1), state].slice(-MOST_STATES);
    const size = () => this.states.reduce((sum, { maze }) => sum + maze.length, 0);
    // The last change can always be undone.
    while (this.states.length > 2 && size() > MOST_CHARACTERS) this.states.shift();
    this.at = this.states.length - 1;
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * The two buttons, and the keys that press them.
 * @param {Timeline} timeline
 */
function makeUndoing(timeline) {
  const undo = makeIconButton("undo", say("editor.undo"), () => timeline.go(timeline.at - 1));
  const redo = makeIconButton("redo", say("editor.redo"), () => timeline.go(timeline.at + 1));
  // A button that is really disabled drops the focus, and the next arrow key turns the page.
  const refresh = () => {
    undo.ariaDisabled = `${timeline.at === 0}`;
    redo.ariaDisabled = `${timeline.at === timeline.states.length - 1}`;
  };
  refresh();
  timeline.addEventListener("change", refresh);
  timeline.stepper.root.addEventListener("keydown", (event) => {
    const button = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
    if (!button || !(event.ctrlKey || event.metaKey) || isTyping(event)) return;
    event.preventDefault();
    button.click();
  });
  return make("div", { className: "undoing" }, undo, redo);
}

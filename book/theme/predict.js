// "Which cell is next?", marked against the real run.

/**
 * A question, as book/tool/src/directives/predictions.rs writes it. Every cell is in one reply.
 * @typedef {{verdict: "right" | "fair" | "wrong", text: string, cells: Cell[]}} Reply
 * @typedef {{before: number, after: number, prompt: string, replies: Reply[]}} Turn
 */

/**
 * How far a reader has got: the cells that they chose, and whether the next question is showing.
 * @typedef {{guesses: Cell[], isAsking: boolean}} Attempt
 */

class Prediction {
  /** @type {Attempt} */
  #attempt = { guesses: [], isAsking: true };
  #prompt = make("p", { className: "prompt", ariaLive: "polite" });
  #progress = make("span", { className: "count" });
  #next = makeButton("", () => this.#goOn());

  /**
   * @param {Stepper} stepper
   * @param {Turn[]} turns
   */
  constructor(stepper, turns) {
    this.stepper = stepper;
    this.turns = turns;
    // Guesses at other questions, from another release of the page, are not recalled.
    this.name = `prediction ${turns.map(({ before }) => before)}`;
    this.picker = new Picker(stepper, (cell) => this.#answer(cell));
    const parts = [this.#prompt, this.#progress, this.#next];
    stepper.root.append(make("div", { className: "question screen-only" }, ...parts));
    stepper.addEventListener("show", () => this.#markGuess());
    stepper.addEventListener("ready", () => {
      this.#show(this.#attempt);
      followMemory(this.name, (attempt) => this.#show(attempt));
    });
  }

  /** @param {Cell} cell */
  #answer(cell) {
    this.#show({ guesses: [...this.#attempt.guesses, cell], isAsking: false });
    remember(this.name, this.#attempt);
    this.#next.focus({ preventScroll: true });
  }

  #goOn() {
    const { guesses } = this.#attempt;
    this.#show({ guesses: guesses.length < this.turns.length ? guesses : [], isAsking: true });
    remember(this.name, this.#attempt);
    this.stepper.lanes[0].stage.focus({ preventScroll: true });
  }

  #replies() {
    return this.#attempt.guesses.map((guess, at) =>
      this.turns[at].replies.find(({ cells }) => cells.some((cell) => `${cell}` === `${guess}`)),
    );
  }

  /** @param {Attempt} attempt */
  #show(attempt) {
    this.#attempt = attempt;
    const { guesses, isAsking } = attempt;
    const [at, turns] = [guesses.length - (isAsking ? 0 : 1), this.turns.length];
    const [turn, replies] = [this.turns[at], this.#replies()];
    this.stepper.setPicking(isAsking);
    this.stepper.show(isAsking ? turn.before : turn.after);
    this.#prompt.textContent = replies[at]?.text ?? turn.prompt;
    this.#prompt.dataset.verdict = replies[at]?.verdict ?? "";

    const isOver = guesses.length === turns;
    const score = replies.filter((reply) => reply?.verdict !== "wrong").length;
    this.#progress.textContent = isOver
      ? say("predict.score", { score, turns })
      : `${at + 1} / ${turns}`;
    this.#next.textContent = isOver ? say("predict.again") : say("predict.next");
  }

  #markGuess() {
    const { guesses, isAsking } = this.#attempt;
    const [guess, verdict] = [guesses.at(-1), this.#replies().at(-1)?.verdict];
    if (guess && !isAsking && verdict !== "right") this.picker.mark(guess, `guess ${verdict}`);
  }
}

FITTINGS.push((stepper) => {
  const { turns } = stepper.root.dataset;
  if (turns) new Prediction(stepper, JSON.parse(turns));
});

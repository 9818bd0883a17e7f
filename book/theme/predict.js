// "Which cell is next?", marked against the real run.

/**
 * A question, as book/tool/src/directives/predictions.rs writes it. Every cell is in one reply.
 * @typedef {{verdict: "right" | "fair" | "wrong", text: string, cells: Cell[]}} Reply
 * @typedef {{before: number, after: number, prompt: string, replies: Reply[]}} Turn
 */

FITTINGS.push((stepper) => {
  const {
    root,
    stages: [stage],
  } = stepper;
  if (!root.dataset.turns) return;

  /** @type {Turn[]} */
  const turns = JSON.parse(root.dataset.turns);
  /** @type {boolean[]} */
  let marks = [];
  const prompt = make("p", { className: "prompt", ariaLive: "polite" });
  const progress = make("span", { className: "count" });
  const next = makeButton(say("predict.next"), () => {
    if (marks.length === turns.length) marks = [];
    ask();
    stage.focus({ preventScroll: true });
  });
  const picker = new Picker(stepper, stage, answer);

  function ask() {
    root.classList.add("picking");
    stepper.show(turns[marks.length].before);
    prompt.textContent = turns[marks.length].prompt;
    prompt.dataset.verdict = "";
    progress.textContent = `${marks.length + 1} / ${turns.length}`;
  }

  /** @param {Cell} cell */
  function answer(cell) {
    const { after, replies } = turns[marks.length];
    const reply = replies.find(({ cells }) => cells.some((other) => `${other}` === `${cell}`));
    const { verdict, text } = /** @type {Reply} */ (reply);
    marks.push(verdict !== "wrong");
    root.classList.remove("picking");
    stepper.show(after);
    if (verdict !== "right") picker.mark(cell, `guess ${verdict}`);
    prompt.textContent = text;
    prompt.dataset.verdict = verdict;

    const isOver = marks.length === turns.length;
    const score = marks.filter(Boolean).length;
    if (isOver) progress.textContent = say("predict.score", { score, turns: turns.length });
    next.textContent = isOver ? say("predict.again") : say("predict.next");
    next.focus({ preventScroll: true });
  }

  Object.assign(stage, { tabIndex: 0, role: "application", ariaLabel: say("stepper.grid") });
  root.append(make("div", { className: "question screen-only" }, prompt, progress, next));
  stepper.addEventListener("ready", ask);
});

// "Which cell is next?", marked against the real run.

/**
 * A question, as book/tool/src/directives/turns.rs writes it.
 * @typedef {{before: number, after: number, right: Cell[], fair: Cell[]}} Turn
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
    prompt.textContent = root.dataset.prompt ?? "";
    prompt.dataset.verdict = "";
    progress.textContent = `${marks.length + 1} / ${turns.length}`;
  }

  /** @param {Cell} cell */
  function answer(cell) {
    const { after, right, fair } = turns[marks.length];
    /** @param {Cell[]} cells */
    const isAmong = (cells) => cells.some((other) => `${other}` === `${cell}`);
    const verdict = isAmong(right) ? "right" : isAmong(fair) ? "fair" : "wrong";
    marks.push(verdict !== "wrong");
    root.classList.remove("picking");
    stepper.show(after);
    if (verdict !== "right") picker.mark(cell, `guess ${verdict}`);
    prompt.textContent = say(`predict.${verdict}`);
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

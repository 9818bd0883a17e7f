// The page that shows a learner's own code. Under `cargo learn watch` it also follows each save.

/**
 * The first element that `selector` finds on the page.
 * @param {string} selector
 * @returns {HTMLElement | undefined}
 */
function first(selector) {
  return findAll(document, selector)[0];
}

/**
 * Puts the answers beside the maze and the printing under the code, and wires up the marks.
 * @param {Stepper} stepper
 */
function arrange(stepper) {
  const { root } = stepper;
  for (const old of findAll(root, ".answer, .printed")) old.remove();
  first(".lanes")?.append(...findAll(document, ".below .answer"));
  first(".listings")?.append(...findAll(document, ".below .printed"));
  root.classList.toggle("stepless", stepper.lanes.length === 1);
  for (const mark of findAll(document, ".marks button")) {
    mark.onclick = () => stepper.show(Number(mark.dataset.position));
  }
  // With no line to light, the learner's function is of more use than the task above it.
  const code = findAll(root, ".source li").find((line) => line.textContent?.startsWith("fn "));
  code?.parentElement?.scrollBy(0, topOf(code) - topOf(code.parentElement));
  stepper.show(stepper.position);
}

/** @param {Element} element */
function topOf(element) {
  return element.getBoundingClientRect().top;
}

/**
 * Shows which mark the run has come to, on the mark, on its line and on the picture.
 * @param {Stepper} stepper
 */
function showMarks({ root, position, lanes }) {
  for (const old of findAll(document, ".blamed")) old.classList.remove("blamed");
  for (const mark of findAll(document, ".marks button")) {
    const { stop, line } = mark.dataset;
    const at = Number(mark.dataset.position);
    if (stop ? position < at : position !== at) continue;
    const [code] = findAll(root, `.source [data-line="${line}"]`);
    for (const part of [mark, lanes[0].element, code]) part?.classList.add("blamed");
    if (code) code.ariaCurrent = "step";
    if (stop) lanes[0].sentence.textContent = stop;
  }
}

/**
 * Shows what had been printed by this step, with the newest of it lit.
 * @param {Stepper} stepper
 */
function showPrinted({ root, position, setup }) {
  const now = position < setup.end ? position : Infinity;
  for (const piece of findAll(root, ".printed span")) {
    const step = Number(piece.dataset.step);
    piece.hidden = step > now;
    piece.classList.toggle("newest", step >= position);
  }
  for (const box of findAll(root, ".printed pre")) box.scrollTop = box.scrollHeight;
}

/**
 * Puts the server's `markup` in the place of what the page shows.
 * @param {Stepper} stepper
 * @param {string} markup
 */
function take(stepper, markup) {
  const view = parse(markup);
  for (const part of [".above", ".below"]) first(part)?.replaceWith(...findAll(view, part));
  document.title = first("h1")?.textContent ?? "";
  stepper.replace(markup);
}

/**
 * Has the server run the code on a maze, or with none on the judge's again. Gives its refusal.
 * @param {string} exercise
 * @param {State} [state]
 */
async function send(exercise, state) {
  const rules = { exercise, weights: state?.weights ?? "", moves: state?.moves ?? "" };
  const request = { method: "POST", body: state?.maze ?? "" };
  return (await fetch(`maze?${new URLSearchParams(rules)}`, request)).text();
}

/**
 * @param {Stepper} stepper
 * @param {HTMLElement} lost What to show while the server does not answer.
 */
function follow(stepper, lost) {
  let [edits, requests] = [0, Promise.resolve()];
  /** @param {() => Promise<void>} request One at a time, so that none overtakes another. */
  const inTurn = (request) =>
    (requests = requests.then(request).catch(() => void (lost.hidden = false)));

  /** A view from before the last edit would undo it, and every edit brings a newer one. */
  const refresh = async (/** @type {number} */ editsBefore) => {
    const markup = await (await fetch("view")).text();
    if (edits === editsBefore && !stepper.isEditing) take(stepper, markup);
  };
  /** @param {State} [state] */
  const edit = (state) => {
    const [exercise, count] = [first("h1")?.textContent ?? "", ++edits];
    inTurn(async () => {
      const refusal = await send(exercise, state);
      if (!refusal) return;
      // The server announces only a maze that it has taken.
      await refresh(count);
      first(".refusal")?.replaceChildren(refusal);
    });
  };
  stepper.addEventListener("edit", () => edit(stepper.state));
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches(".forget")) edit();
  });
  const onChange = (count = edits) => inTurn(() => refresh(count));
  const onStatus = (/** @type {boolean} */ isConnected) => (lost.hidden = isConnected);
  followChanges("changes", lost.dataset.version ?? "", onChange, onStatus);
}

FITTINGS.push((stepper) => {
  stepper.addEventListener("show", () => {
    showMarks(stepper);
    showPrinted(stepper);
  });
  for (const event of ["ready", "replace"]) stepper.addEventListener(event, () => arrange(stepper));
  const lost = first(".lost");
  if (lost) follow(stepper, lost);
});

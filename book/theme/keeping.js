// Where the book's steppers get a maze other than their own: from memory, and from a link.

/** @param {Stepper} stepper */
function drawingName({ root }) {
  return `${root.dataset.name} drawing`;
}

/**
 * Keeps the maze with its undo history, so that it outlasts the page.
 * @param {Editor} editor
 */
function keepDrawing({ stepper, timeline, message }) {
  const name = drawingName(stepper);
  let isRestoring = false;
  followMemory(name, ({ at, states }) => {
    if (JSON.stringify([at, states]) === JSON.stringify([timeline.at, timeline.states])) return;
    isRestoring = true;
    timeline.go(at, states);
    isRestoring = false;
  });
  timeline.addEventListener("change", () => {
    const { at, states } = timeline;
    // A storage that is nearly full may still have room for the maze without its history.
    if (isRestoring || remember(name, { at, states })) return;
    if (!remember(name, { at: 0, states: [states[at]] })) message.say(say("editor.not-kept"), true);
  });
}

/**
 * Keeps the step that the reader is at, and whether the tools are out.
 * @param {Editor} editor
 */
function keepPlace(editor) {
  const { stepper } = editor;
  const name = `${stepper.root.dataset.name} place`;
  const place = recall(name);
  if (place?.isOpen) editor.setOpen(true);
  if (place && !("play" in stepper.root.dataset)) stepper.show(place.position);
  const keep = () => remember(name, { position: stepper.position, isOpen: editor.isOpen });
  stepper.addEventListener("show", keep);
  editor.addEventListener("toggle", keep);
}

/**
 * Keeps what is typed in the paste box, until the maze next changes.
 * @param {Editor} editor
 */
function keepTyping({ stepper }) {
  const name = `${stepper.root.dataset.name} typing`;
  const box = stepper.root.querySelector("textarea");
  if (!box) return;
  box.value = recall(name) ?? box.value;
  box.addEventListener("input", () => remember(name, box.value));
  stepper.addEventListener("edit", () => remember(name, null));
}

/**
 * Opens a link's maze as an edit like any other, so that undo brings back what was there. The
 * tab's history notes the state that the link stands for, and keeps the link while that is shown.
 * @param {Editor} editor
 */
function followLinks({ stepper, message }) {
  const dropOutdated = () => {
    const { linked } = history.state ?? {};
    if (linked && sharedWith(stepper) && !isSameState(linked, stepper.state))
      history.replaceState(null, "", location.pathname);
  };
  const follow = () => {
    const restore = sharedWith(stepper);
    if (!restore) return;
    // A reload or Back has come to a link that was opened before. What is kept is no older.
    if (history.state?.linked && recall(drawingName(stepper))) return dropOutdated();
    const { error } = stepper.edit({ restore });
    if (error) message.say(say("sharing.bad-link", { error }), true);
    else history.replaceState({ linked: stepper.state }, "");
    stepper.root.scrollIntoView();
  };
  follow();
  addEventListener("hashchange", follow);
  stepper.addEventListener("edit", dropOutdated);
}

Editor.fittings.push((editor) => {
  editor.stepper.addEventListener("ready", () => {
    keepDrawing(editor);
    keepPlace(editor);
    keepTyping(editor);
    followLinks(editor);
  });
});

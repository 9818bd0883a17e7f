// Where the book's steppers get a maze other than their own: from memory, and from a link.

/**
 * Keeps the maze with its undo history, so that it outlasts the page.
 * @param {Editor} editor
 */
function keepDrawing({ stepper, timeline, message }) {
  const name = `${stepper.root.dataset.name} drawing`;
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
 * Opens a link's maze as an edit like any other, so that undo brings back what was there.
 * @param {Editor} editor
 */
function followLinks({ stepper, message }) {
  let isFollowing = false;
  const follow = () => {
    const restore = sharedWith(stepper);
    if (!restore) return;
    isFollowing = true;
    const { error } = stepper.edit({ restore });
    isFollowing = false;
    if (error) message.say(say("sharing.bad-link", { error }), true);
    stepper.root.scrollIntoView();
  };
  follow();
  addEventListener("hashchange", follow);
  // Left in the address, the link would put its maze back over the reader's at the next reload.
  stepper.addEventListener("edit", () => {
    if (!isFollowing && sharedWith(stepper)) history.replaceState(null, "", location.pathname);
  });
}

Editor.fittings.push((editor) => {
  editor.stepper.addEventListener("ready", () => {
    keepDrawing(editor);
    keepPlace(editor);
    followLinks(editor);
  });
});

// Mazes in and out as text: the paste box, a file, and a link with the maze in its fragment.

/**
 * @param {Stepper} stepper
 * @param {Reporter} report
 */
function makeSharing(stepper, report) {
  const box = make("textarea", {
    rows: 6,
    wrap: "off",
    spellcheck: false,
    ariaLabel: say("sharing.text"),
  });
  const weights = makeSelect(say("sharing.weights"), [
    ["", say("sharing.plain")],
    ["enter", say("sharing.enter")],
    ["climb", say("sharing.climb")],
  ]);
  const wall = make("input", { type: "text", size: 3 });
  /** @returns {string} */
  const written = () => stepper.engine.ask({ write: {} });

  const load = () => {
    const { moves } = stepper.setup;
    report.edit({ read: { maze: box.value, weights: weights.value, wall: wall.value, moves } });
  };
  /** @param {string} text */
  const copy = async (text) => {
    try {
      await navigator.clipboard.writeText(text);
      report.say(say("sharing.copied"));
    } catch {
      box.value = text;
      report.say(say("sharing.not-copied"));
    }
  };
  const save = () => {
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(written())}`;
    make("a", { href, download: "drawn.maze" }).click();
  };
  const share = () => {
    history.replaceState(null, "", `#${fragmentOf(stepper, written())}`);
    copy(location.href);
  };

  const panel = make(
    "details",
    { className: "sharing" },
    make("summary", {}, say("sharing.title")),
    box,
  );
  panel.append(
    makeRow(
      makeLabel(say("sharing.weights"), weights),
      makeLabel(say("sharing.wall"), wall),
      makeButton(say("sharing.load"), load),
    ),
    makeRow(
      makeButton(say("sharing.copy"), () => copy(written())),
      makeButton(say("sharing.save"), save),
      makeButton(say("sharing.share"), share),
    ),
  );

  // The box follows the maze, but never at the cost of text that the reader put there.
  let shown = "";
  const refresh = () => {
    if (!panel.open || box.value !== shown) return;
    box.value = shown = written();
    weights.value = stepper.setup.weights;
  };
  panel.addEventListener("toggle", refresh);
  stepper.addEventListener("setup", refresh);
  return panel;
}

/**
 * @param {Stepper} stepper
 * @param {string} maze
 */
function fragmentOf({ root, setup }, maze) {
  const { weights, moves, seed } = setup;
  const searches = root.dataset.searches ? setup.searches.join(" ") : "";
  const fields = Object.entries({
    in: root.dataset.name ?? "",
    searches,
    weights,
    moves,
    seed,
    maze,
  });
  return new URLSearchParams(fields.filter(([, value]) => value));
}

/**
 * The fields of the page's fragment, if it holds a maze for this stepper. A link that names no
 * stepper on the page is for the first.
 * @param {Stepper} stepper
 */
function sharedWith({ root }) {
  const fields = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const editable = findAll(document, ".stepper[data-name]");
  const target = editable.find((other) => other.dataset.name === fields.in) ?? editable[0];
  // A heading called "maze" is no maze.
  if (target !== root || !location.hash.includes("maze=")) return undefined;
  // A chapter's stepper keeps to the search in its listings.
  return root.dataset.searches ? fields : { ...fields, searches: "" };
}

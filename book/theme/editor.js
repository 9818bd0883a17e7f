// The controls that change a stepper's maze. The library makes each change and runs again.

/** Makes edits, and shows what the library had to say about them. */
class Reporter {
  element = make("p", { className: "report screen-only", role: "status" });

  /** @param {Stepper} stepper */
  constructor(stepper) {
    this.stepper = stepper;
  }

  /** @param {object} edit */
  edit(edit) {
    const error = this.stepper.edit(edit);
    this.say(error ? say("editor.failed", { error }) : this.stepper.setup.account);
    this.element.classList.toggle("failed", Boolean(error));
  }

  /** @param {string} text */
  say(text) {
    this.element.textContent = text;
    this.element.classList.remove("failed");
  }
}

/**
 * A box for a number, which shows `value` whenever the runs change.
 * @param {Stepper} stepper
 * @param {(setup: Setup) => string | number} value
 */
function makeNumber(stepper, value) {
  const input = make("input", { type: "number", min: "0" });
  let shown = "";
  stepper.addEventListener("setup", () => {
    // A size that has been typed but not yet generated outlasts other edits.
    const now = `${value(stepper.setup)}`;
    if (now !== shown) input.value = shown = now;
  });
  return input;
}

/**
 * @param {Stepper} stepper
 * @param {Reporter} report
 */
function makeTools(stepper, report) {
  const { searches } = stepper.setup;
  const heedsCosts = searches.length > 1 || ["dijkstra", "astar"].includes(searches[0]);
  const tools = make("form", {
    className: "tools",
    role: "radiogroup",
    ariaLabel: say("editor.tool"),
  });
  for (const value of ["wall", "erase", "cost", "start", "goal"]) {
    const radio = make("input", { type: "radio", name: "tool", value, checked: value === "wall" });
    if (value !== "cost" || heedsCosts) tools.append(makeLabel(radio, say(`tool.${value}`)));
  }
  const cost = make("input", { type: "number", min: "0", value: "5" });
  const diagonals = make("input", { type: "checkbox" });
  diagonals.onchange = () => report.edit({ diagonals: diagonals.checked });
  stepper.addEventListener("setup", () => (diagonals.checked = stepper.setup.moves === "8"));

  /** @param {Cell} cell */
  const press = (cell) => {
    report.edit({ press: { cell, tool: new FormData(tools).get("tool"), cost: cost.value } });
  };
  for (const stage of stepper.stages)
    new Picker(stepper, stage, press, (drag) => report.edit({ drag }));
  const extras = [
    makeLabel(say("editor.cost"), cost),
    makeLabel(diagonals, say("editor.diagonals")),
  ];
  return makeRow(tools, ...(heedsCosts ? extras : []));
}

/**
 * @param {Stepper} stepper
 * @param {Reporter} report
 */
function makeGenerator(stepper, report) {
  const recipe = makeSelect(
    say("editor.recipe"),
    ["walls", "perfect", "loops", "empty"].map((name) => [name, say(`recipe.${name}`)]),
  );
  const rows = makeNumber(stepper, (setup) => setup.rows);
  const columns = makeNumber(stepper, (setup) => setup.columns);
  const seed = makeNumber(stepper, (setup) => setup.seed);
  seed.onchange = () => report.edit({ seed: seed.value });
  const generate = () => {
    report.edit({ generate: { recipe: recipe.value, rows: rows.value, columns: columns.value } });
  };
  const reset = makeButton(say("editor.reset"), () => {
    stepper.reset();
    report.say("");
  });

  const fields = [
    makeLabel(say("editor.rows"), rows),
    makeLabel(say("editor.columns"), columns),
    makeLabel(say("editor.seed"), seed),
  ];
  if (hasMaze(stepper))
    return makeRow(recipe, ...fields, makeButton(say("editor.generate"), generate), reset);
  recipe.value = "empty";
  rows.onchange = columns.onchange = generate;
  return makeRow(
    ...(stepper.setup.searches[0] === "queens" ? [makeLabel(say("editor.queens"), rows)] : fields),
    reset,
  );
}

/**
 * The queens and the digger take only a size, so there is nothing to draw on.
 * @param {Stepper} stepper
 */
function hasMaze({ setup }) {
  return !["queens", "making"].includes(setup.searches[0]);
}

/**
 * Gives each lane a note for when it ignores the rules, and in a race a choice of search.
 * @param {Stepper} stepper
 * @param {Reporter} report
 */
function fitLanes(stepper, report) {
  stepper.lanes.forEach((element, lane) => {
    const note = make("p", { className: "note screen-only" }, say("editor.ignoring"));
    const choice = makeSelect(
      say("editor.search"),
      JSON.parse(stepper.root.dataset.searches ?? "[]"),
    );
    choice.onchange = () => report.edit({ search: { lane, name: choice.value } });
    stepper.addEventListener("setup", () => {
      note.hidden = !stepper.setup.ignoring[lane];
      choice.value = stepper.setup.searches[lane];
    });
    element.append(note);
    for (const title of findAll(element, ".lane-title")) {
      title.classList.add("print-only");
      title.after(make("p", { className: "lane-title screen-only" }, choice));
    }
  });
}

FITTINGS.push((stepper) => {
  const { root } = stepper;
  if (!root.dataset.name) return;

  const report = new Reporter(stepper);
  const summary = make("summary", {}, hasMaze(stepper) ? say("editor.draw") : say("editor.change"));
  const panel = make(
    "details",
    { className: "editor screen-only" },
    summary,
    makeGenerator(stepper, report),
  );
  if (hasMaze(stepper)) {
    panel.append(makeSharing(stepper, report), makeTools(stepper, report));
    panel.addEventListener("toggle", () => {
      root.classList.toggle("picking", panel.open);
      for (const stage of stepper.stages) {
        stage.role = panel.open ? "application" : "group";
        stage.ariaLabel = panel.open ? say("stepper.grid") : say("stepper.keys");
      }
    });
  }
  panel.open = "open" in root.dataset;
  root.prepend(panel);
  // Below the picture, so that the picture stays put under the pointer when a message goes.
  root.querySelector(".lanes")?.after(report.element);
  fitLanes(stepper, report);

  const follow = () => {
    const read = sharedWith(stepper);
    if (!read) return;
    report.edit({ read });
    root.scrollIntoView({ block: "center" });
  };
  stepper.addEventListener("ready", follow);
  addEventListener("hashchange", follow);
});

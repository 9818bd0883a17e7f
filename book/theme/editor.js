// The controls that change a stepper's maze. The library makes each change and runs again.

/** Each set of radio buttons needs a name of its own. */
let toolSets = 0;

/** The tools above the picture, and the drawer of slower ways to a maze below it. */
class Editor extends EventTarget {
  /**
   * The other scripts each add a function here, which is given every editor.
   * @type {((editor: Editor) => void)[]}
   */
  static fittings = [];

  /** For the tools. It floats, so that the picture stays put under the pointer. */
  message = new Message();
  isOpen = false;

  /** @param {Stepper} stepper */
  constructor(stepper) {
    super();
    this.stepper = stepper;
    stepper.addEventListener("setup", () => this.message.say());
    this.timeline = new Timeline(stepper);
    const { root, setup } = stepper;
    const title = setup.takes === "maze" ? say("editor.draw") : say("editor.change");
    this.toggle = Object.assign(
      makeButton(title, () => this.setOpen(!this.isOpen)),
      { className: "toggle" },
    );
    this.toggle.hidden = "open" in root.dataset;
    const bar = make("div", { className: "editor screen-only" }, this.toggle);
    const drawer = make("div", { className: "drawer screen-only" });
    if (setup.takes === "maze") {
      bar.append(makeTools(stepper, this.message));
      const hint = make("p", { className: "touch-hint" }, say("editor.touch"));
      drawer.append(hint, makeGenerator(stepper), makeSharing(stepper));
    } else bar.append(makeSizes(stepper, this.message));
    bar.append(makeUndoing(this.timeline), this.message.element);
    root.prepend(bar);
    root.append(drawer);
    stepper.addEventListener("ready", () => this.setOpen(Boolean(this.toggle.hidden)));
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    this.isOpen = isOpen;
    this.toggle.ariaExpanded = `${isOpen}`;
    this.stepper.root.classList.toggle("editing", isOpen);
    this.stepper.setPicking(isOpen && this.stepper.setup.takes === "maze");
    this.dispatchEvent(new Event("toggle"));
  }
}

/**
 * A labelled box for a number, which shows `value` whenever that changes.
 * @param {Stepper} stepper
 * @param {string} text
 * @param {(setup: Setup) => string | number} value
 */
function makeNumber(stepper, text, value) {
  const input = make("input", { type: "number", min: "0" });
  let shown = "";
  stepper.addEventListener("setup", () => {
    // A size that has been typed but not yet generated outlasts other edits.
    const now = `${value(stepper.setup)}`;
    if (now !== shown) input.value = shown = now;
  });
  return { input, label: makeLabel(text, input) };
}

/**
 * Shows `element` only while some search that the stepper can run allows for `rule`.
 * @param {Stepper} stepper
 * @param {"costs" | "diagonals"} rule
 * @param {HTMLElement} element
 */
function offerIfHeeded(stepper, rule, element) {
  stepper.addEventListener("setup", () => {
    element.hidden = !stepper.root.dataset.searches && !stepper.setup.heeds[rule];
  });
  return element;
}

/**
 * @param {Stepper} stepper
 * @param {Message} message
 */
function makeTools(stepper, message) {
  const tools = make("div", {
    className: "tools",
    role: "radiogroup",
    ariaLabel: say("editor.tool"),
  });
  const name = `tool ${++toolSets}`;
  for (const value of ["wall", "erase", "start", "goal", "cost"]) {
    const radio = make("input", { type: "radio", name, value, checked: value === "wall" });
    const label = makeLabel(radio, say(`tool.${value}`));
    tools.append(value === "cost" ? offerIfHeeded(stepper, "costs", label) : label);
  }
  const title = say("editor.cost");
  const cost = make("input", { type: "number", min: "0", value: "5", title, ariaLabel: title });
  cost.oninput = () => findAll(tools, '[value="cost"]')[0].click();

  /** @param {Cell} cell */
  const press = (cell) => {
    const tool = findAll(tools, ":checked")[0].getAttribute("value");
    message.refuse(stepper.edit({ press: { cell, tool, cost: cost.value } }));
  };
  let before = stepper.state;
  new Picker(stepper, press, {
    begin(cell) {
      [before, stepper.isEditing] = [stepper.state, true];
      press(cell);
    },
    drag: (drag) => message.refuse(stepper.edit({ drag })),
    end(isMeant) {
      stepper.isEditing = false;
      if (isMeant) stepper.dispatchEvent(new Event("edit"));
      else stepper.edit({ restore: before });
    },
  });
  return makeRow(tools, offerIfHeeded(stepper, "costs", cost));
}

/**
 * The fields for a grid's size and for the seed, and what makes a grid of that size.
 * @param {Stepper} stepper
 * @param {Message} message
 */
function makeFields(stepper, message) {
  const isBoard = stepper.setup.takes === "side";
  const rows = makeNumber(
    stepper,
    isBoard ? say("editor.queens") : say("editor.rows"),
    (it) => it.rows,
  );
  const columns = isBoard ? rows : makeNumber(stepper, say("editor.columns"), (it) => it.columns);
  const seed = makeNumber(stepper, say("editor.seed"), (setup) => setup.state.seed);
  seed.input.onchange = () => message.refuse(stepper.edit({ seed: seed.input.value }));
  /** @param {string} recipe */
  const generate = (recipe) => {
    const size = { rows: rows.input.value, columns: columns.input.value };
    message.refuse(stepper.edit({ generate: { recipe, ...size } }));
  };
  const reset = makeButton(say("editor.reset"), () => {
    stepper.edit({ restore: stepper.original });
    stepper.show(Number(stepper.root.dataset.position ?? stepper.position));
  });
  reset.hidden = "remote" in stepper.root.dataset;
  const labels = isBoard ? [rows.label] : [rows.label, columns.label, seed.label];
  return { labels, sizes: [rows.input, columns.input], generate, reset };
}

/**
 * For code that takes only a size, and so has nothing to draw on.
 * @param {Stepper} stepper
 * @param {Message} message
 */
function makeSizes(stepper, message) {
  const { labels, sizes, generate, reset } = makeFields(stepper, message);
  for (const size of sizes) size.onchange = () => generate("empty");
  return makeRow(...labels, reset);
}

/** @param {Stepper} stepper */
function makeGenerator(stepper) {
  const message = new Message();
  stepper.addEventListener("edit", () => message.say());
  const { labels, generate, reset } = makeFields(stepper, message);
  const recipes = ["walls", "perfect", "loops", "empty"].map((it) => [it, say(`recipe.${it}`)]);
  const recipe = makeSelect(say("editor.recipe"), recipes);
  const button = makeButton(say("editor.generate"), () => generate(recipe.value));

  const diagonals = make("input", { type: "checkbox" });
  diagonals.onchange = () => message.refuse(stepper.edit({ diagonals: diagonals.checked }));
  stepper.addEventListener("setup", () => (diagonals.checked = stepper.state.moves === "8"));
  const moves = offerIfHeeded(stepper, "diagonals", makeLabel(diagonals, say("editor.diagonals")));
  return makeRow(...labels, recipe, button, reset, moves, message.element);
}

/**
 * Gives a lane a note for when it ignores the maze's rules, and in a race a choice of search.
 * @param {Stepper} stepper
 * @param {number} lane
 */
function fitLane(stepper, lane) {
  const { element } = stepper.lanes[lane];
  const note = make("p", { className: "note screen-only" });
  // Not during a stroke, when it would push the next lane's picture along.
  for (const event of ["ready", "edit"]) {
    stepper.addEventListener(event, () => {
      note.textContent = stepper.setup.ignoring[lane] ? say("editor.ignoring") : "";
    });
  }
  element.append(note);
  if (!stepper.root.dataset.searches) return;

  const choice = makeSelect(say("editor.search"), JSON.parse(stepper.root.dataset.searches));
  const follow = () => (choice.value = stepper.state.searches.split(" ")[lane]);
  choice.onchange = () => {
    const { error } = stepper.edit({ search: { lane, name: choice.value } });
    if (error) note.textContent = error;
    follow();
  };
  stepper.addEventListener("setup", follow);
  const [title] = findAll(element, ".lane-title");
  title.classList.add("print-only");
  title.after(make("p", { className: "lane-title screen-only" }, choice));
}

FITTINGS.push((stepper) => {
  if (!stepper.root.dataset.name) return;
  const editor = new Editor(stepper);
  if (!("remote" in stepper.root.dataset))
    stepper.lanes.forEach((_, lane) => fitLane(stepper, lane));
  for (const fit of Editor.fittings) fit(editor);
});

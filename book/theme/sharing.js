// Mazes in and out as text: the paste box, a file, and a link with the maze in its fragment.

/** A box that holds the maze as text, and reads any other text that is put there. */
class PasteBox {
  #box = make("textarea", {
    rows: 6,
    wrap: "off",
    spellcheck: false,
    ariaLabel: say("sharing.text"),
  });
  #load = makeButton(say("sharing.load"), () => this.#read());
  #message = new Message();
  #reading = make("div", { className: "reading" });
  /** Whether the maze is changing because of the text, which should then stay as it is. */
  #isLoading = false;

  /** @param {Stepper} stepper */
  constructor(stepper) {
    this.stepper = stepper;
    this.elements = [this.#box, makeRow(this.#load, this.#message.element), this.#reading];
    this.#box.oninput = () => this.#tell({});
    for (const event of ["ready", "edit"]) stepper.addEventListener(event, () => this.#follow());
    stepper.addEventListener(
      "replace",
      () => isSameState(stepper.state, this.shown) || this.#follow(),
    );
    this.shown = stepper.state;
  }

  #follow() {
    this.shown = this.stepper.state;
    if (this.#isLoading) return;
    this.#box.value = this.shown.maze;
    this.#tell({});
  }

  #read() {
    const { state } = this.stepper;
    // The text does not say what its numbers mean, but of its own text the page knows.
    this.#edit(this.#box.value === state.maze ? { restore: state } : { paste: this.#box.value });
  }

  /** @param {object} edit */
  #edit(edit) {
    this.#isLoading = true;
    this.#tell(this.stepper.edit(edit));
    this.#isLoading = false;
  }

  /** @param {Outcome} outcome */
  #tell({ error, reading }) {
    this.#message.say(error, true);
    const focused = this.#reading.querySelector(":focus");
    const parts = reading ? makeReading(reading, (reread) => this.#edit({ reread })) : [];
    this.#reading.replaceChildren(...parts);
    if (!focused) return;
    const twin = findAll(this.#reading, "select").find((it) => it.ariaLabel === focused.ariaLabel);
    (twin ?? this.#load).focus({ preventScroll: true });
  }
}

/**
 * The controls with which a text is read in another way, and the account of this way.
 * @param {Reading} reading
 * @param {(how: object) => void} reread
 */
function makeReading({ weights, roles, legend, choices, account }, reread) {
  const buttons = choices.map((label, choice) => makeButton(label, () => reread({ choice })));
  const fields = legend.map(([symbol, count, role]) => {
    const shown = symbol.trim() || "␣";
    const select = makeSelect(say("sharing.role", { symbol: shown }), Object.entries(roles));
    if (role === null) select.prepend(make("option", { value: "", disabled: true }, "?"));
    select.value = `${role ?? ""}`;
    select.onchange = () => reread({ role: { symbol, role: Number(select.value) } });
    return makeLabel(make("code", {}, shown), `× ${count}`, select);
  });
  if (weights !== null) {
    const select = makeSelect(say("sharing.weights"), [
      ["", say("sharing.plain")],
      ["enter", say("sharing.enter")],
      ["climb", say("sharing.climb")],
    ]);
    select.value = weights;
    select.onchange = () => reread({ weights: select.value });
    fields.unshift(makeLabel(say("sharing.weights"), select));
  }
  const terms = account.flatMap(([name, it]) => [make("dt", {}, name), make("dd", {}, it)]);
  return [
    makeRow(...buttons),
    makeRow(...fields),
    ...(terms.length ? [make("dl", {}, ...terms)] : []),
  ];
}

/** @param {Stepper} stepper */
function makeSharing(stepper) {
  const message = new Message();
  /** @param {string} text */
  const copy = async (text) => {
    try {
      await navigator.clipboard.writeText(text);
      message.say(say("sharing.copied"));
    } catch {
      const ariaLabel = say("sharing.copy");
      message.say(say("sharing.not-copied"));
      message.element.append(make("textarea", { value: text, readOnly: true, ariaLabel }));
    }
  };
  const save = () => {
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(stepper.state.maze)}`;
    make("a", { href, download: "drawn.maze" }).click();
  };
  const share = () => {
    const link = `${location.pathname}#${fragmentOf(stepper)}`;
    history.replaceState({ linked: stepper.state }, "", link);
    copy(location.href);
  };
  stepper.addEventListener("edit", () => message.say());

  const ways = makeRow(
    makeButton(say("sharing.copy"), () => copy(stepper.state.maze)),
    makeButton(say("sharing.save"), save),
  );
  if (!("remote" in stepper.root.dataset)) ways.append(makeButton(say("sharing.share"), share));
  ways.append(message.element);
  const summary = make("summary", {}, say("sharing.title"));
  return make(
    "details",
    { className: "sharing" },
    summary,
    ...new PasteBox(stepper).elements,
    ways,
  );
}

/** @param {Stepper} stepper */
function fragmentOf({ root, state }) {
  const searches = root.dataset.searches ? state.searches : "";
  const fields = Object.entries({ in: root.dataset.name ?? "", ...state, searches });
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

// Play, pause, step, scrub and speed, by pointer and by keyboard.

/** Steps a second. */
const SPEEDS = [1, 2, 5, 20, 100, 1000, 10000];

/** Moves a stepper on with the clock. */
class Player {
  /** The pending animation frame. Zero while paused. */
  #frame = 0;

  /**
   * @param {Stepper} stepper
   * @param {() => number} speed
   * @param {(playing: boolean) => void} onChange
   */
  constructor(stepper, speed, onChange) {
    this.stepper = stepper;
    this.speed = speed;
    this.onChange = onChange;
  }

  toggle() {
    if (this.#frame) return this.pause();
    const { stepper } = this;
    if (stepper.position === stepper.setup.end) stepper.show(0);
    let owed = 1;
    let then = performance.now();
    const tick = () => {
      const now = performance.now();
      // A tab that was hidden carries on from where it was.
      owed += (Math.min(now - then, 250) / 1000) * this.speed();
      then = now;
      if (owed >= 1) stepper.show(stepper.position + Math.floor(owed));
      owed %= 1;
      if (stepper.position === stepper.setup.end) this.pause();
      else this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
    this.onChange(true);
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.onChange(false);
  }

  /** @param {number} position */
  jump(position) {
    this.pause();
    this.stepper.show(position);
  }
}

/** @param {Stepper} stepper */
function fitTransport(stepper) {
  if (stepper.root.dataset.turns) return;

  const speed = makeSelect(
    say("transport.speed"),
    SPEEDS.map((rate) => [`${rate}`, say("transport.rate", { rate })]),
  );
  speed.onchange = () => (speed.onchange = null);
  const player = new Player(
    stepper,
    () => Number(speed.value),
    (playing) => {
      buttons.play.classList.toggle("pause", playing);
      buttons.play.title = buttons.play.ariaLabel = playing
        ? say("transport.pause")
        : say("transport.play");
      // A screen reader could not keep up.
      for (const { sentence } of stepper.lanes) sentence.ariaLive = playing ? "off" : "polite";
    },
  );
  const buttons = {
    first: makeIconButton("first", say("transport.first"), () => player.jump(0)),
    back: makeIconButton("back", say("transport.back"), () => player.jump(stepper.position - 1)),
    play: makeIconButton("play", say("transport.play"), () => player.toggle()),
    forward: makeIconButton("forward", say("transport.forward"), () =>
      player.jump(stepper.position + 1),
    ),
    last: makeIconButton("last", say("transport.last"), () => player.jump(stepper.setup.end)),
  };
  const slider = make("input", { type: "range", ariaLabel: say("transport.step") });
  slider.oninput = () => player.jump(slider.valueAsNumber);
  const count = make("span", { className: "count" });
  const bar = make("div", { className: "transport screen-only" }, ...Object.values(buttons));
  bar.append(slider, count, speed);
  stepper.root.querySelector(".lanes")?.after(bar);

  stepper.addEventListener("setup", () => {
    const { end } = stepper.setup;
    player.pause();
    slider.max = `${end}`;
    count.style.setProperty("--widest", `${2 * slider.max.length + 2}ch`);
    // Until the reader chooses a speed, a run takes under a minute.
    if (speed.onchange) speed.value = `${SPEEDS.find((rate) => rate > 1 && end / rate < 60)}`;
  });
  stepper.addEventListener("show", () => {
    slider.value = `${stepper.position}`;
    count.textContent = `${stepper.position} / ${stepper.setup.end}`;
  });
  fitKeys(stepper, buttons);

  stepper.addEventListener("ready", async () => {
    // The other fittings may yet bring back a maze of the reader's.
    await null;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!("play" in stepper.root.dataset) || isStill || !stepper.isOriginal()) return;
    speed.value = `${SPEEDS.find((rate) => stepper.setup.end / rate < 20)}`;
    player.toggle();
  });
}

/**
 * @param {Stepper} stepper
 * @param {Record<string, HTMLButtonElement>} buttons
 */
function fitKeys({ root }, { first, back, play, forward, last }) {
  /** @type {Record<string, HTMLButtonElement | undefined>} */
  const keys = { Home: first, ArrowLeft: back, " ": play, ArrowRight: forward, End: last };
  root.addEventListener("keydown", (event) => {
    const button = keys[event.key];
    if (!button || isModified(event) || event.defaultPrevented) return;
    const fields = "input, select, textarea";
    const ownUse = event.key === " " ? `${fields}, button, summary` : fields;
    if (/** @type {Element} */ (event.target).matches(ownUse)) return;
    event.preventDefault();
    button.click();
  });
}

// Lights the lines of pseudocode and Rust that took a step, and keeps them in sight.

/**
 * Scrolls `box` to put `part` in its middle, unless that is in sight already. The element's own
 * `scrollIntoView` would move the page as well.
 * @param {Element} box
 * @param {{top: number, bottom: number, left: number, right: number}} part
 */
function reveal(box, { top, bottom, left, right }) {
  const view = box.getBoundingClientRect();
  if (top < view.top || bottom > view.bottom) {
    box.scrollTop += (top + bottom - view.top - view.bottom) / 2;
  }
  if (left < view.left || right > view.right) {
    box.scrollLeft += (left + right - view.left - view.right) / 2;
  }
}

/**
 * @param {HTMLElement} listing
 * @param {LaneView} view
 */
function light(listing, { verb, lines }) {
  const tags = [`[data-verb~="${verb}"]`, ...lines.map((line) => `[data-line="${line}"]`)];
  const lit = findAll(listing, tags.join());
  for (const was of findAll(listing, "[aria-current]"))
    if (!lit.includes(was)) was.ariaCurrent = null;
  for (const line of lit) line.ariaCurrent = "step";
}

/**
 * Shows the last lit line of `listing`, and as many of those before it as there is room for.
 * @param {HTMLElement} listing
 */
function revealLit(listing) {
  const lit = findAll(listing, "[aria-current]").map((line) => line.getBoundingClientRect());
  const last = lit.at(-1);
  if (!last) return;
  const { top } = lit.find((line) => last.bottom - line.top <= listing.clientHeight) ?? last;
  reveal(listing, { top, bottom: last.bottom, left: last.left, right: last.left });
}

/**
 * A small screen has room for only a few lines of each listing, so a button unfolds them.
 * @param {Stepper} stepper
 */
function fitUnfolding({ root }) {
  const button = makeButton(say("listing.unfold"), () => {
    button.textContent = root.classList.toggle("unfolded")
      ? say("listing.fold")
      : say("listing.unfold");
    findAll(root, ".listing ol").forEach(revealLit);
  });
  button.className = "unfold screen-only";
  root.querySelector(".listings")?.after(button);
}

// Checks of what a reader can see and reach on a page.

import axe from "axe-core";

/** @typedef {import("./site.js").Page} Page */

/**
 * In the page: steps through a stepper with its top under the menu bar, and names each picture,
 * control or last lit line that is cut off by the window or by the box that it scrolls in.
 * @param {HTMLElement} stepper
 */
export function outOfSight(stepper) {
  const faults = new Set();
  scrollBy(0, (stepper.querySelector(".view")?.getBoundingClientRect().top ?? 0) - 50);
  const slider = /** @type {HTMLInputElement?} */ (stepper.querySelector(".transport input"));
  const end = Number(slider?.max ?? 0);
  for (let step = 0; step <= Math.min(end, 40); step++) {
    if (slider) slider.value = `${end > 40 ? Math.round((step * end) / 40) : step}`;
    slider?.dispatchEvent(new Event("input"));
    const parts =
      ".screen-only .picture svg, .transport > *, .question, [aria-current]:not(:has(~ [aria-current]))";
    for (const part of stepper.querySelectorAll(parts)) {
      const { top, bottom, left, right } = part.getBoundingClientRect();
      const box = (part.parentElement ?? part).getBoundingClientRect();
      const isInside =
        top + 1 >= Math.max(50, box.top) && bottom - 1 <= Math.min(innerHeight, box.bottom);
      if (!isInside || left < 0 || right > Math.min(innerWidth, box.right) + 1) {
        faults.add(`${stepper.dataset.name}: ${part.outerHTML.slice(0, 60)}`);
      }
    }
  }
  return [...faults];
}

/** In the page: each text under 11 px, and each control or cell to be tapped under 24 px. */
export function tooSmall() {
  const faults = new Set();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (!element?.getClientRects().length || !texts.currentNode.textContent?.trim()) continue;
    const scale = element instanceof SVGTextElement ? (element.getScreenCTM()?.a ?? 1) : 1;
    const size = parseFloat(getComputedStyle(element).fontSize) * scale;
    if (size < 11) faults.add(`${size.toFixed(1)} px: ${element.tagName}.${element.classList}`);
  }
  for (const control of document.querySelectorAll("button, select, input, summary, .menu-bar a")) {
    const { width, height } = control.getBoundingClientRect();
    if (width > 0 && Math.min(width, height) < 24) faults.add(control.outerHTML.slice(0, 60));
  }
  for (const floor of document.querySelectorAll(
    ".picking .screen-only .picture .ink-floor:first-child",
  )) {
    const cell = floor instanceof SVGRectElement ? 20 * (floor.getScreenCTM()?.a ?? 0) : 0;
    if (cell < 23.95 && innerWidth < 560) faults.add(`a cell of ${cell} px`);
  }
  return [...faults];
}

/**
 * What axe-core finds against WCAG 2.2 AA and its best practices.
 * @param {Page} page
 */
export async function violations(page) {
  // Whatever happened to be scrolled half under the menu bar would count as a small target.
  await page.evaluate("scrollTo(0, 0)");
  await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const results = await page.evaluate(
    `axe.run({ preload: false, resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })`,
  );
  return results.violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].any[0]?.message}`,
  );
}

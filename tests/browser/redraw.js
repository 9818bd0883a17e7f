// Times the redraw after an edit, in the built book: `npm run redraw`.
//
// Each edit is a real click that builds or removes a wall. Chromium's trace gives the CPU time
// that it cost: on the main thread (search, markup, style, layout, paint) and in rasterising.
// CPU time is used because it holds still on a busy machine, and omits the wait for the screen.

import { address, launch, spot, visit } from "./site.js";

const EDITS = 20;
const browser = await launch();

/**
 * @param {import("./site.js").Page} page
 * @param {number} side
 */
async function measure(page, side) {
  const stepper = page.locator("[data-name]").first();
  await stepper.locator(".editor").evaluate((panel) => panel.setAttribute("open", ""));
  await stepper.getByLabel("Recipe").selectOption("loops");
  await stepper.getByLabel("Rows").fill(`${side}`);
  await stepper.getByLabel("Columns").fill(`${side}`);
  await stepper.getByText("Generate", { exact: true }).click();
  const middle = await spot(stepper, [side / 2, side / 2]);

  await browser.startTracing(page, { categories: ["toplevel", "devtools.timeline", "disabled-by-default-devtools.timeline"] });
  for (let edit = 0; edit < EDITS; edit++) {
    await page.mouse.click(...middle);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }
  /** @type {{name: string, tid: number, tdur?: number}[]} */
  const events = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  const mainThread = events.find(({ name }) => name === "EventDispatch")?.tid;
  const perEdit = (/** @type {typeof events} */ some) => some.reduce((sum, { tdur }) => sum + (tdur ?? 0), 0) / 1000 / EDITS;
  const main = perEdit(events.filter(({ name, tid }) => name === "RunTask" && tid === mainThread));
  const raster = perEdit(events.filter(({ name }) => name === "RasterTask"));
  return `${(main + raster).toFixed(1)} ms (main thread ${main.toFixed(1)}, raster ${raster.toFixed(1)})`;
}

for (const name of ["bfs", "dijkstra", "playground"]) {
  for (const side of [20, 40, 200]) {
    await visit(browser, address("en", name), async (page) => {
      console.log(`${name}, ${side} × ${side}: ${await measure(page, side)}`);
    });
  }
}
await browser.close();

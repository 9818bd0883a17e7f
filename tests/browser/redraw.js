// Times the redraw after an edit, in the built book: `npm run redraw`.
//
// Each edit is a real click that moves the goal, so that much of the picture changes. The figure
// is the CPU time that Chromium's trace charges to it: the click's task (search and markup), the
// frame's (style, layout and paint), and rasterising. It leaves out the wait for the screen.

import { address, launch, spot, visit } from "./site.js";

/** @typedef {{name: string, tid: number, ts: number, dur: number, tdur?: number}} Traced */

const EDITS = 30;
const browser = await launch();

/**
 * @param {import("./site.js").Page} page
 * @param {number} side
 * @returns {Promise<Traced[]>}
 */
async function traceEdits(page, side) {
  const stepper = page.locator("[data-name]").first();
  for (const toggle of await stepper.locator(".toggle:visible").all()) await toggle.click();
  await stepper.getByLabel("Recipe").selectOption("loops");
  await stepper.getByLabel("Rows").fill(`${side}`);
  await stepper.getByLabel("Columns").fill(`${side}`);
  await stepper.getByText("Generate", { exact: true }).click();
  await stepper.getByLabel("Goal").check();
  const rooms = [
    await spot(stepper, [side / 2 + 1, side / 2 + 1]),
    await spot(stepper, [side - 3, side - 3]),
  ];

  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  for (let edit = 0; edit < EDITS; edit++) {
    await page.mouse.click(...rooms[edit % 2]);
    await page.waitForTimeout(side + 50);
  }
  return JSON.parse(`${await browser.stopTracing()}`).traceEvents;
}

/** @param {Traced[]} events */
function summary(events) {
  const named = (/** @type {string[]} */ ...names) =>
    events.filter(({ name }) => names.includes(name));
  const perEdit = (/** @type {Traced[]} */ some) =>
    some.reduce((sum, { tdur }) => sum + (tdur ?? 0), 0) / 1000 / EDITS;
  const work = named("FunctionCall", "Paint");
  const tasks = named("RunTask").filter(({ tid, ts, dur }) =>
    work.some((it) => it.tid === tid && ts <= it.ts && it.ts <= ts + dur),
  );
  const [main, raster] = [perEdit(tasks), perEdit(named("RasterTask"))];
  return `${(main + raster).toFixed(1)} ms (main thread ${main.toFixed(1)}, raster ${raster.toFixed(1)})`;
}

for (const name of ["bfs", "dijkstra", "playground"]) {
  for (const side of [16, 40, 200]) {
    await visit(browser, address("en", name), async (page) => {
      console.log(`${name}, ${side} × ${side}: ${summary(await traceEdits(page, side))}`);
    });
  }
}
await browser.close();

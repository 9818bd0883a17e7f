// Times the redraw after a step and after an edit, in the built book: `npm run redraw`.
//
// Each is a real click. A step is taken two thirds of the way through the run, and an edit moves
// the goal, so that much of the picture changes. The figure is the CPU time that Chromium's trace
// charges to it: the click's task (search and markup), the frame's (style, layout and paint), and
// rasterising. It leaves out the wait for the screen.

import { address, launch, spot, visit } from "./site.js";

/** @typedef {{name: string, tid: number, ts: number, dur: number, tdur?: number}} Traced */

const CLICKS = 30;
const browser = await launch();

/**
 * @param {import("./site.js").Locator} stepper
 * @param {number} side
 */
async function generate(stepper, side) {
  for (const toggle of await stepper.locator(".toggle:visible").all()) await toggle.click();
  await stepper.getByLabel("Recipe").selectOption("loops");
  await stepper.getByLabel("Rows").fill(`${side}`);
  await stepper.getByLabel("Columns").fill(`${side}`);
  await stepper.getByText("Generate", { exact: true }).click();
  await stepper.getByLabel("Goal").check();
}

/**
 * Clicks at each of `spots` in turn, over and over.
 * @param {import("./site.js").Page} page
 * @param {[number, number][]} spots
 * @param {number} pause
 * @returns {Promise<Traced[]>}
 */
async function trace(page, spots, pause) {
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  for (let click = 0; click < CLICKS; click++) {
    await page.mouse.click(...spots[click % spots.length]);
    await page.waitForTimeout(pause);
  }
  return JSON.parse(`${await browser.stopTracing()}`).traceEvents;
}

/** @param {Traced[]} events */
function summary(events) {
  const named = (/** @type {string[]} */ ...names) =>
    events.filter(({ name }) => names.includes(name));
  const perClick = (/** @type {Traced[]} */ some) =>
    some.reduce((sum, { tdur }) => sum + (tdur ?? 0), 0) / 1000 / CLICKS;
  const work = named("FunctionCall", "Paint");
  const tasks = named("RunTask").filter(({ tid, ts, dur }) =>
    work.some((it) => it.tid === tid && ts <= it.ts && it.ts <= ts + dur),
  );
  const [main, raster] = [perClick(tasks), perClick(named("RasterTask"))];
  return `${(main + raster).toFixed(1)} ms (main thread ${main.toFixed(1)}, raster ${raster.toFixed(1)})`;
}

for (const name of ["bfs", "dijkstra", "playground"]) {
  for (const side of [40, 200]) {
    await visit(browser, address("en", name), async (page) => {
      const stepper = page.locator("[data-name]").first();
      await generate(stepper, side);
      const slider = stepper.locator(".transport input");
      await slider.fill(`${Math.round((2 * Number(await slider.getAttribute("max"))) / 3)}`);
      await stepper.evaluate((it) => it.scrollIntoView());
      const { x, y } = (await stepper.locator(".forward").boundingBox()) ?? { x: 0, y: 0 };
      const step = summary(await trace(page, [[x + 9, y + 9]], side + 50));
      const rooms = [
        await spot(stepper, [side / 2 + 1, side / 2 + 1]),
        await spot(stepper, [side - 3, side - 3]),
      ];
      const edit = summary(await trace(page, rooms, side + 50));
      console.log(`${name}, ${side} × ${side}: a step ${step}, an edit ${edit}`);
    });
  }
}
await browser.close();

// Drawing, pasting, sharing and racing.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { EDITIONS, address, launch, sentences, settle, spot, visit } from "./site.js";

/** @typedef {import("./site.js").Page} Page */

const browser = await launch();
after(() => browser.close());

const ROOM = `#${new URLSearchParams({ maze: "S....\n.....\n.....\n....G" })}`;

/**
 * @param {Page} page
 * @param {...number[]} cells
 */
async function drag(page, ...cells) {
  for (const cell of cells) {
    await page.mouse.move(...(await spot(page.locator(".stepper"), cell)));
    if (cell === cells[0]) await page.mouse.down();
  }
  await page.mouse.up();
}

/**
 * The maze, as "Save as a file" gives it.
 * @param {Page} page
 */
async function saved(page) {
  const download = page.waitForEvent("download");
  await page.locator(".sharing .row:last-child button").nth(1).dispatchEvent("click");
  return readFileSync(await (await download).path(), "utf8");
}

/**
 * @param {Page} page
 * @param {string} text
 */
async function paste(page, text, weights = "") {
  if (await page.locator("textarea").isHidden()) await page.click(".sharing summary");
  await page.fill("textarea", text);
  await page.selectOption(".sharing select", weights);
  await page.locator(".sharing button").first().click();
  return page.innerText(".report");
}

for (const edition of EDITIONS) {
  const playground = address(edition, "playground");

  test(`${edition}: drawing builds walls, moves the ends and runs again`, () =>
    visit(browser, playground + ROOM, async (page) => {
      await drag(page, [0, 2], [3, 2]);
      assert.equal(await saved(page), "S.#..\n..#..\n..#..\n..#.G\n");
      assert.match((await sentences(page.locator(".stepper")))[1], /no path|没有找到/);
      await drag(page, [1, 2]);
      await drag(page, [3, 4], [0, 4]);
      await drag(page, [0, 0], [1, 1], [2, 2]);
      assert.equal(await saved(page), "..#.G\n.S...\n..#..\n..#..\n");
      assert.match((await sentences(page.locator(".stepper")))[1], /5 cells|共 5 格/);
    }));

  test(`${edition}: a pasted maze is read, and a bad one gets the library's message as text`, () =>
    visit(browser, playground, async (page) => {
      assert.match(await paste(page, "[[0, 1, 0], [0, 0, 0]]"), /2 rows and 3 columns/);
      assert.match(await paste(page, "S..\n.q.\n..G"), /line 2, column 2/);
      assert.equal(await saved(page), "S#.\n..G\n");
      await paste(page, "1 9 1\n1 1 2", "enter");
      assert.match((await sentences(page.locator(".stepper")))[0], /costs 4|代价为 4/);

      await page.goto(`${playground}#maze=SG&seed=<img src=x>`);
      await page.locator(".report.failed", { hasText: "<img src=x>" }).waitFor();
    }));

  test(`${edition}: a link brings back the maze, its costs, its moves and the searches`, () =>
    visit(browser, playground + ROOM, async (page) => {
      await page.check('[value="cost"]');
      await drag(page, [1, 0], [1, 4]);
      await page.check('.editor [type="checkbox"]');
      await page.locator(".lane-title select").first().selectOption("bfs");
      assert.equal(await page.locator(".note:visible").count(), 1);
      await page.click(".sharing summary");
      await page.locator(".sharing button").last().click();
      const shown = async () => [await saved(page), await sentences(page.locator(".stepper"))];
      const before = await shown();
      assert.match(`${before}`, /5 +5 +5 +5 +5[^]*9\.828/);
      await page.reload();
      await settle(page);
      assert.deepEqual(await shown(), before);
    }));
}

test("a seed always gives the same maze, and too large a one is refused", () =>
  visit(browser, address("en", "playground"), async (page) => {
    const generate = async (/** @type {string} */ seed) => {
      await page.getByLabel("Seed").fill(seed);
      await page.getByText("Generate", { exact: true }).click();
      return saved(page);
    };
    await page.getByLabel("Rows").fill("21");
    const first = await generate("7");
    assert.equal(first.trim().split("\n").length, 21);
    assert.notEqual(await generate("8"), first);
    assert.equal(await generate("7"), first);
    await page.getByLabel("Rows").fill("90000");
    assert.equal(await generate("7"), first);
    assert.match(await page.innerText(".report"), /90000 × 15/);
  }));

test("a finger and the keyboard can draw", () =>
  visit(
    browser,
    address("en", "playground") + ROOM,
    async (page) => {
      const stepper = page.locator(".stepper");
      const fingers = await page.context().newCDPSession(page);
      for (const column of [0, 1, 2]) {
        const [x, y] = await spot(stepper, [1, column]);
        const type = column === 0 ? "touchStart" : "touchMove";
        await fingers.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      }
      await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await stepper.locator(".stage.screen-only").first().focus();
      for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
      assert.equal(await saved(page), "S....\n###..\n..#..\n....G\n");
    },
    { hasTouch: true, viewport: { width: 600, height: 900 } },
  ));

test("the queens get a board of the reader's size", () =>
  visit(browser, address("en", "queens"), async (page) => {
    await page.getByText("Change it").click();
    await page.getByLabel("Queens").fill("8");
    await page.keyboard.press("Enter");
    const solutions = page.locator("[data-name] .screen-only .counters dd").last();
    assert.equal(await solutions.innerText(), "92");
  }));

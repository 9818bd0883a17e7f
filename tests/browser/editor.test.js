// Drawing, pasting, sharing and racing.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  CHROMIUM_ONLY,
  EDITIONS,
  IN_ROOM,
  PHONE,
  ROOM,
  address,
  drag,
  drawn,
  launch,
  sentences,
  spot,
  visit,
} from "./site.js";

/** @typedef {import("./site.js").Page} Page */

const browser = await launch();
after(() => browser.close());

const PLAYGROUND = address("en", "playground");

/**
 * Loads `text`, and gives what the page then says about it.
 * @param {Page} page
 * @param {string} text
 */
async function paste(page, text) {
  if (await page.locator("textarea").isHidden()) await page.click(".sharing summary");
  await page.fill("textarea", text);
  await page.locator(".sharing button").first().click();
  return page.innerText(".sharing");
}

/** @param {Page} page */
async function outcome(page) {
  return `${(await sentences(page.locator("[data-name]").first())).at(-1)}`;
}

/**
 * Types over a number. In Firefox, Playwright's own `fill` adds to what is there.
 * @param {import("./site.js").Locator} field
 * @param {string} text
 */
async function retype(field, text) {
  await field.press("ControlOrMeta+a");
  await field.pressSequentially(text);
}

for (const edition of EDITIONS) {
  test(`${edition}: drawing builds walls, moves the ends and runs again`, () =>
    visit(browser, address(edition, "playground") + IN_ROOM, async (page) => {
      await drag(page, [0, 2], [3, 2]);
      assert.equal(await drawn(page), "S.#..\n..#..\n..#..\n..#.G");
      assert.match(await outcome(page), /no path|没有找到/);
      await drag(page, [1, 2]);
      await drag(page, [3, 4], [0, 4]);
      await drag(page, [0, 0], [1, 1], [2, 2]);
      assert.equal(await drawn(page), "..#.G\n.S...\n..#..\n..#..");
      assert.match(await outcome(page), /5 cells|共 5 格/);
    }));
}

test("a pasted matrix keeps its walls, whatever costs are painted before or after", () =>
  visit(browser, PLAYGROUND + IN_ROOM, async (page) => {
    await page.check('[value="cost"]');
    await page.click(".sharing summary");
    await drag(page, [1, 1]);
    await paste(page, "0 1 0\n0 0 0");
    assert.equal(await drawn(page), "S#.\n..G");
    await drag(page, [1, 1]);
    assert.equal(await page.inputValue("textarea"), "S1  #  1\n 1  5 G1\n");
    await page.getByText("Load", { exact: true }).click();
    assert.equal(await drawn(page), "S#.\n..G");
    assert.match(await outcome(page), /costs 7/);
  }));

test("the legend is a row of choices, and every refusal can be settled on the page", () =>
  visit(
    browser,
    PLAYGROUND,
    async (page) => {
      const role = (/** @type {string} */ symbol, /** @type {string} */ label) =>
        page.getByLabel(`What ${symbol} stands for`).selectOption({ label });
      await paste(page, "1 0 1\n1 0 1");
      await role("0", "wall");
      await role("1", "floor");
      assert.equal(await drawn(page), "S#.\n.#G");

      assert.match(await paste(page, "S.q\n#q.\n#.G"), /`q`/);
      await role("q", "floor");
      assert.equal(await drawn(page), "S..\n#..\n#.G");

      assert.doesNotMatch(await paste(page, "1 9 1\n3 4 2"), /--/);
      await page.getByRole("button", { name: "costs to enter" }).click();
      assert.match(await outcome(page), /costs 9/);
      assert.equal(await page.inputValue("textarea"), "1 9 1\n3 4 2");
      await page.click(".undo");
      assert.equal(await page.inputValue("textarea"), "S..\n#..\n#.G\n");
    },
    PHONE,
  ));

test("a refusal is in the edition's language", () =>
  visit(browser, address("zh", "playground"), async (page) => {
    assert.doesNotMatch(await paste(page, "S.#\n#.\n#.G#"), /[a-z]{3}/);
    assert.match(await page.innerText(".sharing .message.failed"), /第 \d 行/);
  }));

test("a link brings back the maze, its costs, its moves and the searches", async () => {
  /** @param {Page} page */
  const shown = async (page) => [
    await page.inputValue("textarea"),
    await sentences(page.locator(".stepper")),
  ];
  await visit(browser, PLAYGROUND + IN_ROOM, async (page) => {
    await page.check('[value="cost"]');
    await drag(page, [1, 0], [1, 4]);
    await page.getByLabel("Diagonals").check();
    await page.locator(".lane-title select").first().selectOption("bfs");
    assert.equal(await page.locator(".note:visible").count(), 1);
    await page.click(".sharing summary");
    await page.getByText("Copy a link").click();
    const link = await page.evaluate(() => location.href);
    const before = await shown(page);
    assert.match(`${before}`, /5 +5 +5 +5 +5[^]*9\.828/);
    await visit(browser, link, async (other) => assert.deepEqual(await shown(other), before));
  });
});

test("a damaged link is refused in words that stay text", () =>
  visit(browser, `${PLAYGROUND}#maze=SG&seed=<img src=x>`, (page) =>
    page.locator(".message.failed", { hasText: "<img src=x>" }).waitFor(),
  ));

test("the maze can be saved as a file", CHROMIUM_ONLY, () =>
  visit(browser, PLAYGROUND + IN_ROOM, async (page) => {
    const download = page.waitForEvent("download");
    await page.getByText("Save as a file").dispatchEvent("click");
    assert.equal(readFileSync(await (await download).path(), "utf8"), `${ROOM}\n`);
  }),
);

test("a seed always gives the same maze, and a refusal shows beside its button", () =>
  visit(
    browser,
    PLAYGROUND,
    async (page) => {
      const button = page.getByText("Generate", { exact: true });
      const generate = async (/** @type {string} */ seed) => {
        await retype(page.getByLabel("Seed"), seed);
        await button.click();
        return drawn(page);
      };
      await retype(page.getByLabel("Rows"), "21");
      const first = await generate("7");
      assert.equal(first.split("\n").length, 21);
      assert.notEqual(await generate("8"), first);
      assert.equal(await generate("7"), first);
      await retype(page.getByLabel("Rows"), "90000");
      assert.equal(await generate("7"), first);
      const [said, pressed] = [
        await page.getByText("90000 × 15").boundingBox(),
        await button.boundingBox(),
      ];
      assert(said && pressed && Math.abs(said.y - pressed.y) < 80);
    },
    PHONE,
  ));

test(
  "a finger scrolls and pinches without drawing, taps a cell, and holds to draw a line",
  CHROMIUM_ONLY,
  () =>
    visit(
      browser,
      PLAYGROUND + IN_ROOM,
      async (page) => {
        const screen = await page.context().newCDPSession(page);
        // A finger rests for as long as the test says, however slow the machine is.
        await page.clock.install({ time: 0 });
        await page.clock.pauseAt(3_600_000);
        await page.evaluate(`addEventListener("pointerdown", () => (window.isDown = true));
          addEventListener("touchend", () => (window.isDown = false), true);`);
        /**
         * Puts a finger on each of `cells`, rests, moves each by its own steps, and lifts them.
         * @param {number[][]} cells
         * @param {number} rest
         * @param {number[][]} steps
         */
        const gesture = async (cells, rest, steps) => {
          const starts = [];
          for (const cell of cells) starts.push(await spot(page.locator(".stepper"), cell));
          for (let step = 0; step <= 10; step++) {
            const touchPoints = starts.map(([x, y], id) => ({
              id,
              x: x + step * steps[id][0],
              y: y + step * steps[id][1],
            }));
            await screen.send("Input.dispatchTouchEvent", {
              type: step ? "touchMove" : "touchStart",
              touchPoints,
            });
            if (!step) await page.waitForFunction("isDown").then(() => page.clock.runFor(rest));
          }
          await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
          await page.waitForFunction("!isDown");
        };
        const scrolled = () => page.evaluate(() => scrollY);

        await page.touchscreen.tap(...(await spot(page.locator(".stepper"), [0, 2])));
        await page.locator(".screen-only .ink-wall").first().waitFor({ state: "attached" });
        const before = await scrolled();
        await gesture([[1, 0]], 700, [[0, 10]]);
        const drawing = "S.#..\n#....\n#....\n#...G";
        assert.deepEqual([await drawn(page), await scrolled()], [drawing, before]);

        await gesture([[2, 2]], 0, [[0, -8]]);
        await page.waitForFunction((before) => scrollY > before, before);
        await gesture(
          [
            [2, 1],
            [2, 3],
          ],
          700,
          [
            [-5, 0],
            [5, 0],
          ],
        );
        await page.waitForFunction(() => (visualViewport?.scale ?? 1) > 1);
        assert.equal(await drawn(page), drawing);
      },
      PHONE,
    ),
);

test("on a phone a large maze scrolls, and the keyboard's cursor stays in sight", () =>
  visit(
    browser,
    `${PLAYGROUND}#maze=S${".".repeat(38)}G`,
    async (page) => {
      await page.locator(".stage.screen-only").first().focus();
      for (let move = 0; move < 30; move++) await page.keyboard.press("ArrowRight");
      await page.keyboard.press("Enter");
      assert.equal((await drawn(page)).indexOf("#"), 30);
      const cursor = await page.locator(".cursor").boundingBox();
      assert(cursor && cursor.width >= 24 && cursor.x > 0 && cursor.x + cursor.width < 375);
    },
    PHONE,
  ));

test("the queens get a board of the reader's size, and keep it", () =>
  visit(browser, address("en", "queens"), async (page) => {
    await page.getByText("Change it").click();
    await retype(page.getByLabel("Queens"), "8");
    await page.keyboard.press("Enter");
    await page.reload();
    await page.locator("[data-name] .screen-only .counters dd", { hasText: /^92$/ }).waitFor();
  }));

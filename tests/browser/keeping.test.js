// Nothing that a reader has drawn or answered is lost, and old links still open.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  CHROMIUM_ONLY,
  IN_ROOM,
  LAPTOP,
  PHONE,
  ROOM,
  address,
  drag,
  drawn,
  launch,
  sentences,
  settle,
  spot,
  visit,
} from "./site.js";

/** @typedef {import("./site.js").Page} Page */

const browser = await launch();
after(() => browser.close());

const DRAWING = "S.#..\n..#..\n.....\n....G";

/** @param {Page} page */
async function switchLanguage(page) {
  const from = page.url();
  await page.locator("a.edition").first().dispatchEvent("click");
  await page.waitForURL((url) => url.pathname !== new URL(from).pathname);
}

/** @type {Record<string, (page: Page) => Promise<unknown>>} */
const DEPARTURES = {
  "a reload": (page) => page.reload(),
  "an arrow key and Back": async (page) => {
    const from = page.url();
    await page.locator("main h1").click({ position: { x: 300, y: 5 } });
    await page.keyboard.press("ArrowRight");
    await page.waitForURL((url) => url.pathname !== new URL(from).pathname);
    await page.goBack({ waitUntil: "commit" });
    await page.locator(".stepper.live").first().waitFor();
  },
  "a switch of language": switchLanguage,
};

for (const [departure, depart] of Object.entries(DEPARTURES)) {
  for (const [screen, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
    test(`${screen}: a drawing, its step and its history outlast ${departure}`, () =>
      visit(
        browser,
        address("en", "playground") + IN_ROOM,
        async (page) => {
          await drag(page, [0, 2], [1, 2]);
          await page.locator(".transport input").fill("5");
          await depart(page);
          await settle(page);
          assert.equal(await drawn(page), DRAWING);
          assert.match(await page.innerText(".transport .count"), /^5 /);
          await page.click(".undo");
          assert.equal(await drawn(page), ROOM);
        },
        options,
      ));
  }

  test(`a score and a chosen option outlast ${departure}`, () =>
    visit(browser, address("en", "bfs"), async (page) => {
      const predict = page.locator("[data-turns]").first();
      for (let turn = 0; !/Your score/.test(await predict.locator(".count").innerText()); turn++) {
        if (turn) await predict.locator(".question button").click();
        await page.mouse.click(...(await spot(predict, [2, 1])));
      }
      await page.locator(".quiz .correct summary").first().click();
      await depart(page);
      await settle(page);
      assert.match(await predict.locator(".count").innerText(), /\D1 \/ \d$/);
      assert.deepEqual(
        await page.locator("details[open]").evaluateAll((all) => all.map((it) => it.className)),
        ["correct"],
      );
    }));
}

test("an option is kept before the page gets a chance to go", () =>
  visit(browser, address("en", "bfs"), async (page) => {
    const option = page.locator(".quiz summary").first();
    const isKept = await option.evaluate(async (/** @type {HTMLElement} */ summary) => {
      summary.click();
      await Promise.resolve();
      return Object.keys(localStorage).some((key) => key.endsWith("opened"));
    });
    assert(isKept);
  }));

test("text that is typed but not loaded outlasts a reload, and not an edit", () =>
  visit(browser, address("en", "playground") + IN_ROOM, async (page) => {
    const afterReload = async () => {
      await page.reload();
      await settle(page);
      return page.inputValue("textarea");
    };
    await page.click(".sharing summary");
    await page.fill("textarea", "S.#\n..");
    assert.equal(await afterReload(), "S.#\n..");
    await drag(page, [0, 2], [1, 2]);
    assert.equal((await afterReload()).trim(), DRAWING);
  }));

test("a reload of a link keeps the step", () =>
  visit(browser, address("en", "playground") + IN_ROOM, async (page) => {
    await page.locator(".transport input").fill("5");
    await page.reload();
    await settle(page);
    assert.match(await page.innerText(".transport .count"), /^5 /);
  }));

test("Back to a link and on again keeps what was drawn in the other edition", () =>
  visit(browser, address("en", "playground") + IN_ROOM, async (page) => {
    await switchLanguage(page);
    await settle(page);
    await drag(page, [0, 2], [1, 2]);
    await page.goBack({ waitUntil: "commit" });
    await page.locator('[lang="en"] .stepper.live').waitFor();
    await switchLanguage(page);
    await settle(page);
    assert.equal(await drawn(page), DRAWING);
  }));

test("an arrow key after drawing does not turn the page", () =>
  visit(browser, address("en", "playground") + IN_ROOM, async (page) => {
    await drag(page, [0, 2], [1, 2]);
    for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
    assert.equal(await drawn(page), "S.#..\n..##.\n.....\n....G");
  }));

test("undo and redo take a stroke, a reset or a link at a time", () =>
  visit(browser, address("en", "playground") + IN_ROOM, async (page) => {
    await drag(page, [0, 2], [1, 2]);
    await page.keyboard.press("Control+z");
    assert.equal(await drawn(page), ROOM);
    await page.keyboard.press("Control+Shift+z");
    assert.equal(await drawn(page), DRAWING);

    await page.getByRole("button", { name: "Reset" }).click();
    assert.equal((await drawn(page)).split("\n").length, 9);
    await page.evaluate(() => (location.hash = "maze=S.G"));
    await page.getByText("3 cells").first().waitFor();
    for (const button of [".undo", ".undo"]) await page.click(button);
    assert.equal(await drawn(page), DRAWING);
    await page.click(".redo");
    assert.equal((await drawn(page)).split("\n").length, 9);
  }));

test("a second tab follows the first, and so never writes over it", CHROMIUM_ONLY, () =>
  visit(browser, address("en", "playground") + IN_ROOM, async (page) => {
    const other = await page.context().newPage();
    await other.goto(address("zh", "playground"));
    await settle(other);
    await drag(other, [0, 2]);
    await page.locator(".screen-only .ink-wall").first().waitFor({ state: "attached" });
    await drag(page, [1, 2]);
    assert.equal(await drawn(page), DRAWING);
  }),
);

test("a browser that keeps nothing says so", () =>
  visit(browser, address("en", "playground"), async (page) => {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new Error("full");
      };
    });
    await drag(page, [0, 2]);
    assert.match(await page.innerText(".editor .message"), /will not keep/);
  }));

test("the switch keeps the section that the reader has scrolled to", () =>
  visit(browser, `${address("en", "bfs")}#predict`, async (page) => {
    await page
      .locator("#why")
      .evaluate((heading) => scrollBy(0, heading.getBoundingClientRect().top + 80));
    await switchLanguage(page);
    assert.match(page.url(), /zh\/bfs\.html#why$/);
  }));

/** Links that release 0.1.0 made, each with what its last lane then found. */
const OLD_LINKS = /** @type {const} */ ([
  [
    "playground.html#in=dijkstra-astar-field&searches=dijkstra+astar&weights=enter&moves=4&seed=1&maze=S1++%23++1++1%0A+1++%23++1++%23%0A+1++5++1+G1%0A",
    /6 cells .* costs 9/,
  ],
  [
    "playground.html#in=dijkstra-astar-field&searches=random+astar&weights=enter&moves=8&seed=7&maze=S1++%23++1++1%0A+1++%23++1++%23%0A+1++5++1+G1%0A",
    /6 cells .* costs 9/,
  ],
  [
    "playground.html#in=dijkstra-astar-field&searches=random+astar&moves=8&seed=7&maze=Laby+Size+%3D+3+x+3%0AStart+%3D+%282%2C+2%29%0AGoal+%3D+%282%2C+2%29%0A...%0A.%23.%0A...%0A",
    /1 cell /,
  ],
  [
    "playground.html#in=dijkstra-astar-field&searches=random+astar&weights=enter&moves=8&seed=7&maze=3+x+1%0AS1%2C%0A+5%2C%0AG2%2C%0A",
    /3 cells .* costs 7/,
  ],
  [
    "dijkstra.html#in=dijkstra-hill%2Bclimb&weights=climb&moves=4&seed=1&maze=S0++0++3++2%0A+5++1+%230++0%0A+1++3++4+G5%0A",
    /6 cells .* costs 10/,
  ],
  [
    "astar.html#in=dijkstra-astar-field&searches=dijkstra+astar&moves=4&seed=1&maze=S%23.%0A..G%0A",
    /4 cells .* costs 3/,
  ],
  [
    "dfs.html#in=dfs-song&moves=4&seed=1&maze=S%23...%0A.%23.%23.%0A.....%0A%23%23%23%23.%0A...%23G%0A",
    /13 cells/,
  ],
]);

for (const [link, found] of OLD_LINKS) {
  test(`an old link opens whole: ${link.slice(0, 90)}`, () =>
    visit(browser, address("en", "index").replace("index.html", link), async (page) => {
      const fields = new URLSearchParams(link.split("#")[1]);
      const stepper = page.locator(`[data-name="${fields.get("in")}"]`);
      assert.match(`${(await sentences(stepper)).at(-1)}`, found);
      assert.equal(await stepper.locator(".sharing textarea").inputValue(), fields.get("maze"));
      assert.equal(await stepper.getByLabel("Seed").inputValue(), fields.get("seed"));
      assert.equal(await stepper.getByLabel("Diagonals").isChecked(), fields.get("moves") === "8");
      const searches = await stepper
        .locator(".lane-title select")
        .evaluateAll((all) => all.map((it) => /** @type {HTMLSelectElement} */ (it).value));
      assert.equal(searches.join(" "), fields.get("searches") ?? "");
    }));
}

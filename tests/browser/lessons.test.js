// Each widget teaches its chapter's idea.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { EDITIONS, address, launch, sentences, settle, spot, visit } from "./site.js";

const browser = await launch();
after(() => browser.close());

/**
 * Steps forward until the sentence matches, and returns the lines that are then lit.
 * @param {import("./site.js").Locator} stepper
 * @param {RegExp} sentence
 */
async function stepTo(stepper, sentence) {
  for (let steps = 0; !sentence.test((await sentences(stepper))[0]); steps++) {
    assert(steps < 40, `nothing says ${sentence}`);
    await stepper.locator(".forward").click();
  }
  return (await stepper.locator("[aria-current]").allTextContents()).join("\n");
}

for (const edition of EDITIONS) {
  const pick = (/** @type {RegExp} */ english, /** @type {RegExp} */ chinese) =>
    edition === "en" ? english : chinese;

  test(`${edition}: a wrong prediction is told why, at the fork and at the dead end`, () =>
    visit(browser, address(edition, "dfs"), async (page) => {
      const predict = page.locator("[data-turns]");
      const answer = async (/** @type {number[]} */ cell) => {
        await page.mouse.click(...(await spot(predict, cell)));
        return predict.locator(".prompt").innerText();
      };
      assert.match(await answer([2, 1]), pick(/^✗.*\(3, 0\) was pushed last/, /^✗.*\(3, 0\) 最后/));
      await predict.locator(".question button").click();
      assert.match(await answer([4, 1]), pick(/^✗.*jumps to \(2, 1\)/, /^✗.*跳回.*\(2, 1\)/));
    }));

  test(`${edition}: chapter 10 has a prediction, and its tiles flood in waves`, () =>
    visit(browser, address(edition, "fast"), async (page) => {
      const predict = page.locator("[data-turns]");
      await page.mouse.click(...(await spot(predict, [3, 1])));
      assert.match(await predict.locator(".prompt").innerText(), pick(/^✗.*uphill/, /^✗.*高/));
      await stepTo(page.locator('[data-name="fast-bay"]'), pick(/covers 3 more/, /又漫过 3 格/));
    }));

  test(`${edition}: a robot is asked about a wall that it has yet to see, and a look lights it`, () =>
    visit(browser, address(edition, "dark"), async (page) => {
      const predict = page.locator("[data-turns]");
      await page.mouse.click(...(await spot(predict, [3, 3])));
      assert.match(await predict.locator(".prompt").innerText(), pick(/^✗.*a wall/, /^✗.*墙/));
      const stepper = page.locator('[data-name="dark-cellar"]');
      const darkness = () => stepper.locator(".screen-only .picture .ink-dark").getAttribute("d");
      const before = await darkness();
      const lit = await stepTo(stepper, pick(/round from \(1, 0\)/, /在 \(1, 0\) 看/));
      assert.match(lit, pick(/flood the map[^]*look\(\)/, /灌水[^]*look\(\)/));
      assert.notEqual(await darkness(), before);
    }));

  test(`${edition}: a jump is asked about, and its scan is lit`, () =>
    visit(browser, address(edition, "jump"), async (page) => {
      const predict = page.locator("[data-turns]");
      await page.mouse.click(...(await spot(predict, [4, 4])));
      assert.match(await predict.locator(".prompt").innerText(), pick(/^✗.*branch/, /^✗.*岔路/));
      const stepper = page.locator('[data-name="jump-yard+8"]');
      const lit = await stepTo(stepper, pick(/a jump point/, /一个跳点/));
      assert.match(lit, pick(/scan that way[^]*jump\(/, /扫描[^]*jump\(/));
    }));

  test(`${edition}: a cut is asked about, and the maze is seen to shrink in its place`, () =>
    visit(browser, address(edition, "testing"), async (page) => {
      const predict = page.locator("[data-turns]");
      const answer = async (/** @type {number[]} */ cell) => {
        await page.mouse.click(...(await spot(predict, cell)));
        return predict.locator(".prompt").innerText();
      };
      assert.match(await answer([1, 0]), pick(/^✗.*holds an end/, /^✗.*不能删/));
      await predict.locator(".question button").click();
      assert.match(await answer([3, 3]), pick(/^✓.*column 3/, /^✓.*第 3 列/));

      const stepper = page.locator(".stepper:not([data-turns])");
      const picture = stepper.locator(".screen-only .picture svg");
      const height = await picture.getAttribute("height");
      assert.match(await stepTo(stepper, /3 × 3/), /test\.keep/);
      assert.match((await picture.getAttribute("aria-label")) ?? "", /3 × 3/);
      assert.equal(await picture.getAttribute("height"), height);
    }));

  test(`${edition}: the line that takes from the heap is lit`, () =>
    visit(browser, address(edition, "dijkstra"), async (page) => {
      const stepper = page.locator('[data-name="dijkstra-hill+climb"]');
      const lit = await stepTo(stepper, pick(/^Take/, /^从堆顶/));
      assert.match(lit, pick(/take the entry[^]*heap\.pop/, /取出[^]*heap\.pop/));
    }));

  test(`${edition}: an item rises through the heap's tree and its array alike`, () =>
    visit(browser, address(edition, "dijkstra"), async (page) => {
      const stepper = page.locator(".stepper", { hasText: "self.append" });
      const lit = await stepTo(stepper, pick(/^3 is less/, /^3 比父节点/));
      assert.match(lit, pick(/swap it[^]*self\.swap/, /交换[^]*self\.swap/));
      const tree = stepper.locator(".screen-only .picture text");
      assert.deepEqual(await tree.allTextContents(), ["3", "8", "5"]);
      assert.equal(await stepper.locator(".screen-only .waiting .lit").innerText(), "[0] 3");
    }));

  test(`${edition}: the shuffle is seen to choose, and counts to be added`, async () => {
    await visit(browser, address(edition, "random"), async (page) => {
      const lit = await stepTo(page.locator('[data-name="random-alcove"]'), pick(/2 ways/, /2 条/));
      assert.match(lit, pick(/shuffle its directions/, /打乱/));
    });
    await visit(browser, address(edition, "count"), async (page) => {
      const lit = await stepTo(page.locator('[data-name="count-streets"]'), /1 \+ 1 = 2/);
      assert.match(lit, /counts\.add/);
    });
  });
}

test("the options of a question change places from one visit to the next", () =>
  visit(browser, address("en", "dfs"), async (page) => {
    const order = () => page.locator(".quiz summary").allTextContents();
    const first = await order();
    // Three questions of three options come up the same one time in 216.
    for (let visits = 0; `${await order()}` === `${first}`; visits++) {
      assert(visits < 5, "the order never changes");
      await page.reload();
      await settle(page);
    }
    assert.deepEqual((await order()).sort(), first.sort());
  }));

test("the weight slider runs from Dijkstra to greedy, trading work for cost", () =>
  visit(browser, address("en", "astar"), async (page) => {
    const caption = page.locator(".weights figure:visible figcaption");
    const after = async (/** @type {string} */ key) => {
      await page.locator(".weights input").press(key);
      const [, examined, cost] = (await caption.innerText()).match(/(\d+) cells.* (\d+)$/) ?? [];
      return { examined: Number(examined), cost: Number(cost) };
    };
    assert.match(await caption.innerText(), /A\*/);
    let before = await after("Home");
    const cheapest = before.cost;
    while (!/greedy/.test(await caption.innerText())) {
      const now = await after("ArrowRight");
      assert(now.examined < before.examined && now.cost >= before.cost, JSON.stringify(now));
      before = now;
    }
    assert(before.cost > cheapest);
  }));

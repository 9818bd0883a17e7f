// The live page, while real exercise files are edited under a real `cargo learn watch`.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { tooSmall, violations } from "./looks.js";
import { LAPTOP, PHONE, drag, drawn, launch, sentences, visit } from "./site.js";
import { solution, starter, watch } from "./watching.js";

/** @typedef {import("./site.js").Page} Page */

const browser = await launch();
const { address, save, stop } = await watch();
after(() => (stop(), browser.close()));
afterEach(() => fetch(`${address}maze`, { method: "POST" }));

const WRONG_END = ["pop_front", "pop_back"];
const PRINT = ["if signs.is_goal", 'println!("<i>at {here}");\n        $&'];

/**
 * Saves `queue_search` with these changes to its solution.
 * @param {...string[]} changes
 */
const saveSearch = (...changes) => save("queue_search", solution("queue_search", ...changes));

/** @param {Page} page */
const litLine = (page) => page.innerText(".source [aria-current]");

test("the page follows an exercise from wrong to right, with no reload", async () => {
  await saveSearch(WRONG_END, PRINT);
  await visit(browser, address, async (page) => {
    await page.evaluate("window.isFirstLoad = true");
    assert.match(await page.innerText("header"), /failed.*wrong end.*smallest maze/s);
    assert.match(await page.innerText(".marks .blamed"), /first wrong step/);
    assert.match(await litLine(page), /signs\.visit/);
    assert.equal(await page.locator(".lane").count(), 2);
    assert.equal(await page.locator(".waiting").count(), 0, "its queue is not known");
    await page.click(".first");
    assert.equal(await page.innerText(".printed pre"), "");
    await page.click(".forward");
    await page.click(".forward");
    assert.equal(await page.innerText(".printed pre"), "<i>at (0, 0)\n");

    await saveSearch(["pop_front", "pop_<b>"]);
    await page.locator(".obstacle", { hasText: "pop_<b>" }).waitFor();
    assert.match(await page.innerText(".source"), /pop_back/, "the last good run stays");

    await saveSearch();
    await page.locator("header", { hasText: /passed.*example/s }).waitFor();
    assert.equal(await page.locator(".obstacle, .blamed").count(), 0);
    assert(await page.evaluate("window.isFirstLoad"));
  });
});

test("the code runs on a maze that is drawn, which stays across saves and reloads", async () => {
  await saveSearch();
  await visit(browser, address, async (page) => {
    const yours = async () => (await sentences(page.locator(".stepper")))[0];
    await page.getByText("Draw on it").click();
    await page.getByLabel("Goal", { exact: true }).check();
    await drag(page, [0, 2]);
    await page.getByLabel("Wall", { exact: true }).check();
    await drag(page, [0, 1]);
    await page.locator(".sentence.screen-only", { hasText: "5 cells" }).first().waitFor();
    const maze = await drawn(page);
    assert.equal(maze, "S#G\n...");
    assert.match(await yours(), /5 cells/);

    await saveSearch(["queue.push_back(next);", "let _ = vec![0][queue.len() + 1];"]);
    await page.locator(".marks .blamed", { hasText: "panicked" }).waitFor();
    assert.match(await litLine(page), /vec!\[0\]/);
    await page.reload();
    await page.locator(".stepper.live").waitFor();
    assert.equal(await drawn(page), maze);

    await page.click(".forget");
    await page.getByText("The smallest maze").waitFor();
  });
});

test("a maze that the task rules out is refused, and the last one comes back", async () => {
  await save("flood_tile", solution("flood_tile"));
  await visit(browser, address, async (page) => {
    await page.getByText("Draw on it").click();
    const maze = await drawn(page);
    await page.getByLabel("Rows").fill("9");
    await page.getByRole("button", { name: "Generate" }).click();
    await page.locator(".refusal", { hasText: "8" }).waitFor();
    assert.equal(await drawn(page), maze);
  });
});

test("a loop that never ends is shown after the last step that it took", async () => {
  await saveSearch(["queue.push_back(next);", "loop {}"]);
  await visit(browser, address, async (page) => {
    assert.match(await page.innerText(".marks .blamed"), /time/);
    assert.match(await litLine(page), /signs\.visit/);
  });
});

test("an answer with no steps is drawn beside a right one", async () => {
  await save("nearest_exit", solution("nearest_exit", WRONG_END));
  await visit(browser, address, async (page) => {
    const cells = (/** @type {number} */ at) => page.locator(".answer").nth(at).locator(".named");
    assert((await cells(0).count()) > (await cells(1).count()));
    assert(await page.locator(".answer .differs").first().isVisible());
  });
});

test("a wall follower is seen to go round an island, and to give up", async () => {
  await save("island", `${starter("island")}\n// Saved.\n`);
  await visit(browser, address, async (page) => {
    assert.match(await page.innerText("header"), /failed.*follows the wall/s);
    assert.match(await page.innerText(".marks .blamed"), /gives up here.*never been there/);
    const yours = page.locator(".lane").first().locator(".screen-only .picture");
    const trail = (await yours.locator("polyline").getAttribute("points")) ?? "";
    const cells = trail.match(/\d+ \d+/g) ?? [];
    assert(cells.length > 8 && cells[0] === cells.at(-1), `${trail} is a lap`);
    const darkness = () => yours.locator(".ink-dark").getAttribute("d");
    const atTheEnd = await darkness();
    await page.click(".first");
    assert.notEqual(await darkness(), atTheEnd);
  });
});

test("the project's score and medal are shown, with the moves of both runs", async () => {
  await save("micromouse", solution("micromouse"));
  await visit(browser, address, async (page) => {
    assert.match(await page.innerText("header .score"), /^Score 9\d\d: gold$/);
    assert.match(await page.innerText("header .input"), /scored maze/);
    assert.match(await page.innerText(".verdict"), /For silver, score \d+/);
    const counters = page.locator(".screen-only .counters").first();
    assert.match(await counters.innerText(), /moves exploring.*moves racing/s);
    assert.deepEqual([...(await page.evaluate(tooSmall)), ...(await violations(page))], []);
  });
});

for (const [screen, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`${screen}: the maze, the controls and the lit line are in view, and accessible`, async () => {
    await saveSearch(WRONG_END, PRINT);
    const look = async (/** @type {Page} */ page) => {
      for (const part of [".marks .blamed", ".screen-only .picture", ".transport", "li.blamed"]) {
        const box = await page.locator(part).first().boundingBox();
        assert(box && box.y >= 0 && box.y + box.height <= options.viewport.height, part);
      }
      assert.deepEqual([...(await page.evaluate(tooSmall)), ...(await violations(page))], []);
    };
    await visit(browser, address, look, options);
  });
}

/**
 * The status of a request, which may have headers that a browser would not let a script set.
 * @param {string} url
 * @param {Record<string, string>} headers
 * @param {string} [body]
 * @returns {Promise<number | undefined>}
 */
function status(url, headers, body) {
  return new Promise((resolve, reject) => {
    const method = body === undefined ? "GET" : "POST";
    const sent = request(url, { method, headers }, (reply) => resolve(reply.resume().statusCode));
    sent.on("error", reject).end(body);
  });
}

test("a request without the secret, or from another origin, runs nothing", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "mazebook-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const proof = join(folder, "it ran");
  await saveSearch(["loop {", `_ = std::fs::write(${JSON.stringify(proof)}, ""); $&`]);
  rmSync(proof);

  const { origin } = new URL(address);
  /** @type {[string, Record<string, string>][]} */
  const strangers = [
    [`${origin}/`, {}],
    [`${origin}/${"0".repeat(32)}/`, {}],
    [address, { Origin: "http://elsewhere.example" }],
    [address, { Host: "elsewhere.example" }],
  ];
  for (const [root, headers] of strangers) {
    assert.equal(await status(root, headers), 403);
    assert.equal(await status(`${root}view`, headers), 403);
    assert.equal(await status(`${root}maze`, headers, "S.G"), 403);
  }
  for (const refused of ["fn main() {}", "../Cargo.toml", `S${".".repeat(10_000)}G`]) {
    assert.equal(await status(`${address}maze`, {}, refused), 422);
  }
  assert(!existsSync(proof));
  assert.equal(await status(`${address}view`, { Origin: origin }), 200);
  assert(existsSync(proof));
});

// Stepping, playing and predicting, in the book and in a page that stands alone.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { EDITIONS, address, cargo, drag, drawn, launch, sentences, spot, visit } from "./site.js";

const browser = await launch();
after(() => browser.close());

for (const edition of EDITIONS) {
  const pick = (/** @type {RegExp} */ english, /** @type {RegExp} */ chinese) =>
    edition === "en" ? english : chinese;

  test(`${edition}: steps and scrubs, lighting both listings`, () =>
    visit(browser, address(edition, "dfs"), async (page) => {
      const stepper = page.locator('[data-name="dfs-song"]');
      const lit = async () =>
        (await stepper.locator("[aria-current]").allTextContents()).join("\n");
      await stepper.locator(".forward").click();
      assert.match((await sentences(stepper))[0], pick(/^Pop \(0, 0\)/, /^弹出 \(0, 0\)/));
      assert.match(
        await lit(),
        pick(/^pop a cell.*\n.*pop.*\n.*is_goal/, /^弹出.*\n.*pop.*\n.*is_goal/),
      );

      await stepper.locator(".transport input").fill("8");
      assert.match(await lit(), /trail\.visit/);
      const stack = stepper.locator(".screen-only .waiting li:not(.rest)");
      assert.deepEqual(await stack.allTextContents(), ["(3, 0)", "(2, 1)"]);
      await stepper.locator(".back").click();
      assert.deepEqual(await stack.allTextContents(), ["(2, 1)"]);
    }));

  test(`${edition}: a prediction is marked against the run`, () =>
    visit(browser, address(edition, "dfs"), async (page) => {
      const predict = page.locator("[data-turns]");
      const answer = async (/** @type {number[]} */ cell) => {
        await page.mouse.click(...(await spot(predict, cell)));
        return predict.locator(".prompt").innerText();
      };
      assert(await predict.locator(".screen-only .waiting").isHidden());
      assert.match(await answer([3, 0]), pick(/Right/, /答对/));
      const turns = JSON.parse((await predict.getAttribute("data-turns")) ?? "").length;
      for (let turn = 1; turn < turns; turn++) {
        await predict.locator(".question button").click();
        assert.match(await answer([0, 0]), /^✗/);
      }
      assert.match(await predict.locator(".count").innerText(), new RegExp(`\\D1 / ${turns}$`));
    }));
}

test("the keyboard steps and plays, and does not turn the page", () =>
  visit(browser, address("en", "bfs"), async (page) => {
    const stepper = page.locator('[data-name="bfs-song"]');
    await stepper.locator(".stage.screen-only").focus();
    for (const [key, count] of [
      ["ArrowRight", "2"],
      ["End", "36"],
      ["ArrowLeft", "35"],
      ["Home", "0"],
    ]) {
      await page.keyboard.press(key);
      assert.equal(await stepper.locator(".count").innerText(), `${count} / 36`);
    }
    await stepper.getByLabel("Speed").selectOption("1");
    await page.keyboard.press("Space");
    await stepper.locator(".count", { hasText: /^[1-9]/ }).waitFor();
    await stepper.getByLabel("Pause").click();
    await stepper.getByLabel("Speed").selectOption("1000");
    await stepper.getByLabel("Play", { exact: true }).click();
    await stepper.getByText("36 / 36").waitFor();
    assert.equal(
      await stepper.locator(".sentence.screen-only").getAttribute("aria-live"),
      "polite",
    );
  }));

test("after a click on its sentence, a stepper takes the arrows but leaves the search key", () =>
  visit(browser, address("en", "bfs"), async (page) => {
    const stepper = page.locator('[data-name="bfs-song"]');
    await stepper.locator(".sentence.screen-only").click();
    await page.keyboard.press("ArrowRight");
    assert.equal(await stepper.locator(".count").innerText(), "2 / 36");
    await page.keyboard.press("/");
    assert(await page.locator("dialog").isVisible());
  }));

test("a prediction can be made with the keyboard", () =>
  visit(browser, address("en", "bfs"), async (page) => {
    const predict = page.locator("[data-turns]").first();
    await predict.locator(".stage.screen-only").focus();
    for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter"])
      await page.keyboard.press(key);
    assert.match(await predict.locator(".prompt").innerText(), /Right/);
  }));

/**
 * The file that `solve --html` writes for a sample maze.
 * @param {string} maze
 */
function solved(maze) {
  const folder = mkdtempSync(join(tmpdir(), "mazebook-"));
  after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "run.html");
  cargo(
    "run",
    "--quiet",
    "--",
    "solve",
    `src/maze/samples/${maze}.maze`,
    "--algo",
    "bfs",
    "--html",
    file,
  );
  return file;
}

const [DENG, SONG] = [solved("deng"), solved("song")];

test("`solve --html` writes a stepper that works alone", () =>
  visit(browser, pathToFileURL(DENG).href, async (page) => {
    await page.locator(".last").click();
    assert.match((await sentences(page.locator(".stepper")))[0], /11 cells/);
    assert.equal(await page.locator(".listing:has([aria-current])").count(), 2);
  }));

test("a page whose runs come from elsewhere hands over each maze, and takes new lanes", () => {
  const options = 'class="stepper" data-name="live" data-remote';
  writeFileSync(
    SONG,
    readFileSync(SONG, "utf8")
      .replace('class="stepper"', options)
      .replace(
        "</html>",
        `<script>
    FITTINGS.push((stepper) => {
      window.stepper = stepper;
      stepper.addEventListener("edit", () => (document.title = stepper.state.maze));
    });
  </script>`,
      ),
  );
  return visit(browser, pathToFileURL(SONG).href, async (page) => {
    await page.getByText("Draw on it").click();
    await drag(page, [0, 2], [0, 4]);
    assert.equal(await page.title(), "S#### .#.#. ..... .###. ...#G");
    assert.match(await page.innerText(".count"), /^0 /);

    const [markup] = readFileSync(DENG, "utf8").match(/<main>.*<\/main>/) ?? [];
    await page.evaluate(`stepper.replace(${JSON.stringify(markup)})`);
    await page.keyboard.press("End");
    assert.match((await sentences(page.locator(".stepper")))[0], /11 cells/);
    await page.click(".undo");
    assert.match(await drawn(page), /^S####\n/);
  });
});

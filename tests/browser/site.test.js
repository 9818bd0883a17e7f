// The site as a whole: searching, printing, hosting, and what an author sees.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { BOOK, EDITIONS, REPOSITORY, address, launch, visit } from "./site.js";

const browser = await launch();
after(() => browser.close());

/**
 * The address and the text of each result.
 * @param {import("./site.js").Page} page
 * @param {string} query
 */
async function search(page, query) {
  if (await page.locator("dialog").isHidden()) await page.click("#mdbook-search-toggle");
  await page.fill("dialog input", "");
  await page.locator("dialog p:empty").waitFor({ state: "attached" });
  await page.fill("dialog input", query);
  await page.locator("dialog p:not(:empty)").waitFor();
  const links = page.locator("dialog a");
  return links.evaluateAll((all) =>
    all.map((it) => `${it.getAttribute("href")} ${it.textContent}`),
  );
}

const CHAPTER_FOR = {
  en: {
    "A*": "astar",
    "a* search": "astar",
    heuristics: "astar",
    relaxing: "dijkstra",
    "Dijkstra's": "dijkstra",
    "eight queens": "queens",
    BFS: "bfs",
  },
  zh: {
    "A*": "astar",
    "A＊算法": "astar",
    启发式: "astar",
    Dijkstra算法: "dijkstra",
    八皇后问题: "queens",
    松弛: "dijkstra",
    深度优先: "dfs",
  },
};

for (const [edition, chapters] of Object.entries(CHAPTER_FOR)) {
  test(`${edition}: a search puts the term's chapter first`, () =>
    visit(browser, address(edition, "commands"), async (page) => {
      for (const [query, chapter] of Object.entries(chapters)) {
        assert.match(`${(await search(page, query))[0]}`, new RegExp(`^${chapter}\\.html`), query);
      }
      for (const query of ["zzyzx", "麒麟", "(", "\\"])
        assert.deepEqual(await search(page, query), []);
    }));
}

test("Enter opens the first result at its section, with the words marked", () =>
  visit(browser, `${address("en", "index")}?search=candle`, async (page) => {
    await page.locator("dialog em", { hasText: "candle" }).waitFor();
    await page.keyboard.press("Enter");
    await page.waitForURL(/dfs\.html.*#problem$/);
    assert.equal(await page.evaluate(() => CSS.highlights.get("found")?.size), 1);
  }));

for (const edition of EDITIONS) {
  test(`${edition}: no answer or hint can be found by searching`, () =>
    visit(browser, address(edition, "dfs"), async (page) => {
      const secrets = await page.locator(".quiz .correct > p, .hint > p").allTextContents();
      const index = readFileSync(join(BOOK, edition, "sections.js"), "utf8");
      const endings = secrets.map((it) => it.replace(/\s+/g, " ").trim().slice(-60));
      assert(endings.length > 10);
      assert.deepEqual(
        endings.filter((it) => it.length > 20 && index.includes(it)),
        [],
      );
    }));

  test(`${edition}: without scripts a stepper is a figure and two listings`, () =>
    visit(
      browser,
      address(edition, "bfs"),
      async (page) => {
        const stepper = page.locator(".stepper[data-name]").first();
        assert.equal(await stepper.locator(".picture svg:visible, .listing:visible").count(), 3);
        assert.equal(await stepper.locator("button").count(), 0);
      },
      { javaScriptEnabled: false },
    ));

  test(`${edition}: a chapter prints its walls and its questions, but no answers or controls`, () =>
    visit(
      browser,
      address(edition, "labyrinth"),
      async (page) => {
        for (const fold of await page.locator(".quiz .correct summary, .hint summary").all())
          await fold.click();
        await page.emulateMedia({ media: "print" });
        /** @param {string} selector */
        const visible = (selector) => page.locator(selector).filter({ visible: true }).count();
        assert.equal(
          await visible("button, .hint, .quiz details > p, .stepper .picture .ink-route"),
          0,
        );
        assert.equal(await visible(".stepper .picture svg"), 2);
        const looks = await page
          .locator(".quiz summary")
          .evaluateAll((all) =>
            all.map(
              (it) =>
                getComputedStyle(it, "::before").content +
                getComputedStyle(it.parentElement ?? it).border,
            ),
          );
        assert.equal(new Set(looks).size, 1);
        const wall = await page
          .locator(".printout .solid")
          .first()
          .evaluate((it) => getComputedStyle(it).printColorAdjust);
        assert.equal(wall, "exact");
        assert.equal(
          await page.evaluate(() => getComputedStyle(document.body).color),
          "rgb(0, 0, 0)",
        );
      },
      { colorScheme: "dark" },
    ));
}

test("the front door leads to the reader's language", async () => {
  for (const [locale, edition] of [
    ["zh-TW", "zh"],
    ["fr", "en"],
  ]) {
    const door = pathToFileURL(join(BOOK, "index.html")).href;
    await visit(browser, door, (page) => page.waitForURL(address(edition, "index")), { locale });
  }
});

test("the 404 page finds the site under a sub-path", async (context) => {
  const host = createServer(({ url = "" }, response) => {
    const file = join(BOOK, url.replace("/class/maze/", ""));
    const isThere = url.startsWith("/class/maze/") && existsSync(file);
    response
      .writeHead(isThere ? 200 : 404)
      .end(readFileSync(isThere ? file : join(BOOK, "404.html")));
  }).listen(0, "127.0.0.1");
  context.after(() => host.close());
  await once(host, "listening");
  const site = `http://127.0.0.1:${/** @type {{port: number}} */ (host.address()).port}/class/maze/`;
  for (const lost of ["lost", "zh/lost.html", "en/deep/er/"]) {
    await visit(browser, site + lost, (page) =>
      page.locator(`a[href="${site}zh/index.html"]`).waitFor(),
    );
  }
});

test("in a checkout that has moved, an open page follows each edit, good or bad", async (context) => {
  const moved = mkdtempSync(join(tmpdir(), "mazebook-"));
  for (const folder of ["book", "snapshots", "src", "tests/it", "tests/judge"]) {
    cpSync(join(REPOSITORY, folder), join(moved, folder), { recursive: true });
  }
  const tool = [
    "--quiet",
    "--manifest-path",
    join(REPOSITORY, "Cargo.toml"),
    "--package",
    "mazebook-book",
  ];
  const server = spawn("cargo", ["run", ...tool, "--", "--port", "0"], { cwd: moved });
  context.after(() => {
    server.kill();
    rmSync(moved, { recursive: true });
  });
  const [origin] = `${await once(server.stdout, "data")}`.match(/http:[^ ]+:\d+/) ?? [];

  await visit(browser, `${origin}/en/playground.html`, async (page) => {
    const file = join(moved, "book/en/playground.md");
    const prose = readFileSync(file, "utf8");
    appendFileSync(file, "\n{{#maze <b>song}\n");
    await page.getByText("{{#maze <b>song}` is not of the form").waitFor();
    writeFileSync(file, `${prose}\nA new line.\n`);
    await page.getByText("A new line.").waitFor();
  });
});

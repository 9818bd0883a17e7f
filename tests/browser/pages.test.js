// What must hold on every page of both editions.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { EDITIONS, address, launch, pagesOf, visit } from "./site.js";

const browser = await launch();
after(() => browser.close());

const PHONE = { viewport: { width: 375, height: 700 } };

for (const edition of EDITIONS) {
  const other = edition === "en" ? "zh" : "en";

  for (const name of pagesOf(edition)) {
    test(`${edition}/${name} runs to its end on a phone, and links to its twin`, () =>
      visit(
        browser,
        address(edition, name),
        async (page) => {
          for (const last of await page.locator(".transport .last").all())
            await last.dispatchEvent("click");
          for (const count of await page.locator(".transport .count").allTextContents()) {
            assert.match(count, /^(\d+) \/ \1$/);
          }
          const tooWide = await page
            .locator(".stepper, .still")
            .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
          assert.equal(tooWide, 0);
          assert.equal(await page.locator("a.edition").getAttribute("href"), address(other, name));
        },
        PHONE,
      ));
  }

  test(`${edition}: the switch keeps the reader's place`, () =>
    visit(browser, `${address(edition, "bfs")}#predict`, async (page) => {
      await page.locator("a.edition").dispatchEvent("click");
      await page.waitForURL(`${address(other, "bfs")}#predict`);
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

  test(`${edition}: in print a stepper shows its result and no controls`, () =>
    visit(browser, address(edition, "bfs"), async (page) => {
      await page.emulateMedia({ media: "print" });
      const stepper = page.locator(".stepper[data-name]").first();
      assert.equal(await stepper.locator(".picture:visible .ink-route").count(), 1);
      assert.equal(await stepper.locator("button:visible, summary:visible").count(), 0);
    }));

  test(`${edition}: search finds a term, and only where it is`, () =>
    visit(browser, address(edition, "index"), async (page) => {
      const [term, absent] = edition === "en" ? ["relaxing", "zzyzx"] : ["松弛", "麒麟"];
      const results = page.locator("#mdbook-searchresults li");
      await page.click("#mdbook-search-toggle");
      const search = async (/** @type {string} */ text) => {
        await page.fill("#mdbook-searchbar", text);
        // Chinese comes from an input method, which need press no key.
        if (edition === "en") await page.keyboard.press("End");
      };
      await search(term);
      await results.locator('a[href^="dijkstra.html"]').first().waitFor();
      assert.match(
        await results.locator("em").first().innerText(),
        edition === "en" ? /relax/i : /松弛/,
      );
      await search(absent);
      await results.first().waitFor({ state: "detached" });
    }));

  test(`${edition}: a question explains the option that is chosen`, () =>
    visit(browser, address(edition, "dfs"), async (page) => {
      const option = page.locator(".quiz details.wrong").first();
      assert(await option.locator("> p").isHidden());
      await option.locator("summary").click();
      assert(await option.locator("> p").isVisible());
    }));
}

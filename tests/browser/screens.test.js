// What a reader can see and reach on every page, on a laptop and on a phone.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { outOfSight, tooSmall, violations } from "./looks.js";
import { EDITIONS, IS_FIREFOX, LAPTOP, PHONE, address, launch, pagesOf, visit } from "./site.js";

const browser = await launch();
after(() => browser.close());

for (const [screen, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  for (const edition of IS_FIREFOX ? ["en"] : EDITIONS) {
    for (const name of pagesOf(edition)) {
      test(`${screen}: ${edition}/${name} is in view, legible and accessible`, () =>
        visit(
          browser,
          address(edition, name),
          async (page) => {
            const faults = [];
            for (const stepper of await page.locator(".stepper").all()) {
              faults.push(...(await stepper.evaluate(outOfSight)));
            }
            faults.push(...(await page.evaluate(tooSmall)));
            for (const it of await page.locator(".toggle:visible, .sharing summary").all())
              await it.dispatchEvent("click");
            faults.push(...(await page.evaluate(tooSmall)));
            if (!IS_FIREFOX) faults.push(...(await violations(page)));
            assert.deepEqual(faults, []);
            assert(
              await page.locator(".content").evaluate((it) => it.scrollWidth <= it.clientWidth),
            );
          },
          options,
        ));
    }
  }

  test(`${screen}: the front page opens on the race, which is running`, () =>
    visit(
      browser,
      address("en", "index"),
      async (page) => {
        await page.locator(".transport .count", { hasText: /^[1-9]/ }).waitFor();
        const pause = await page.getByLabel("Pause").boundingBox();
        assert(pause && pause.y + pause.height <= options.viewport.height);
        assert.equal(await page.evaluate(() => scrollY), 0);
      },
      options,
    ));
}

test("with reduced motion the front page shows how the race ends", { skip: IS_FIREFOX }, () =>
  visit(
    browser,
    address("en", "index"),
    async (page) => {
      assert.match(await page.innerText(".transport .count"), /^(\d+) \/ \1$/);
      assert.equal(await page.locator(".screen-only .picture .ink-route.stroke").count(), 2);
    },
    { reducedMotion: "reduce" },
  ),
);

test("the dark theme and the search box are accessible too", { skip: IS_FIREFOX }, () =>
  visit(
    browser,
    address("en", "dijkstra"),
    async (page) => {
      assert.deepEqual(await violations(page), []);
      await page.keyboard.press("/");
      await page.keyboard.type("heap");
      await page.locator("dialog li").first().waitFor();
      assert.deepEqual(await violations(page), []);
    },
    { colorScheme: "dark" },
  ),
);

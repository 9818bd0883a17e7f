// The built book, opened from files in headless Chromium, or with BROWSER=firefox in Firefox.
// Run `cargo book build` first.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
export const BOOK = join(REPOSITORY, "target", "book");
export const EDITIONS = readdirSync(BOOK).filter((name) => !name.includes("."));

export const IS_FIREFOX = process.env.BROWSER === "firefox";
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = {
  viewport: { width: 375, height: 667 },
  hasTouch: true,
  isMobile: !IS_FIREFOX,
};
/** For a test that needs Chromium's own protocol. */
export const CHROMIUM_ONLY = { skip: IS_FIREFOX };

/** @param {string} edition */
export function pagesOf(edition) {
  const files = readdirSync(join(BOOK, edition)).filter((file) => file.endsWith(".html"));
  // mdBook's toc is a mere frame, and its print page repeats the others.
  return files.map((file) => file.slice(0, -5)).filter((name) => !["print", "toc"].includes(name));
}

/**
 * @param {string} edition
 * @param {string} name
 */
export function address(edition, name) {
  return pathToFileURL(join(BOOK, edition, `${name}.html`)).href;
}

/** @param {...string} args */
export function cargo(...args) {
  return execFileSync("cargo", args, { cwd: REPOSITORY, encoding: "utf8", maxBuffer: 2 ** 29 });
}

/** Starts the browser that CHROME or FIREFOX names, or else the first on the PATH. */
export function launch() {
  const names = IS_FIREFOX
    ? ["firefox-esr", "firefox"]
    : ["chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = folders
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  const setting = IS_FIREFOX ? "FIREFOX" : "CHROME";
  const executablePath = process.env[setting] ?? found;
  assert(executablePath, `put ${names[0]} on the PATH, or name it in ${setting}`);
  // Its scroll bars then take no width, as on a phone.
  const firefoxUserPrefs = { "ui.useOverlayScrollbars": 1 };
  // This channel drives a stock Firefox, over WebDriver BiDi.
  if (IS_FIREFOX)
    return firefox.launch({ executablePath, channel: "moz-firefox", firefoxUserPrefs });
  return chromium.launch({ executablePath });
}

/**
 * Opens `url`, waits for its steppers and lends the page to `use`. Any console error, and any
 * request for something that is not on this computer, is a failure.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {(page: Page) => Promise<unknown>} use
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function visit(browser, url, use, options = {}) {
  const context = await browser.newContext({ ...LAPTOP, ...options });
  // Only a failure waits this long. A wait may take in a rebuild of the book on a busy machine.
  context.setDefaultTimeout(90_000);
  try {
    const page = await context.newPage();
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    // Chromium logs a 404 as an error, but only a server gives one, and those tests look for it.
    const isFault = (/** @type {string} */ text) => !/status of (404|422|500)/.test(text);
    page.on(
      "console",
      (it) => it.type() === "error" && isFault(it.text()) && faults.push(it.text()),
    );
    page.on(
      "request",
      (request) =>
        /^(file:|data:|blob:|http:..127.0.0.1:)/.test(request.url()) || faults.push(request.url()),
    );
    await page.goto(url);
    if (options.javaScriptEnabled !== false)
      await settle(page).catch((error) => faults.push(`${error}`));
    assert.deepEqual(faults, []);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** @param {Page} page */
export function settle(page) {
  return page.waitForFunction(() => !document.querySelector(".stepper:not(.live)"));
}

/**
 * Where the middle of a cell is on the screen, in the first picture of `stepper`.
 * @param {Locator} stepper
 * @param {number[]} cell
 * @returns {Promise<[number, number]>}
 */
export async function spot(stepper, [row, column]) {
  const picture = stepper.locator(".screen-only .picture svg").first();
  await picture.scrollIntoViewIfNeeded();
  const floor = picture.locator("rect").first();
  const box = await floor.boundingBox();
  assert(box);
  // A cell is 20 of the picture's units wide.
  const side = (20 * box.width) / Number(await floor.getAttribute("width"));
  return [box.x + side * (column + 0.5), box.y + side * (row + 0.5)];
}

/** @param {Locator} stepper */
export function sentences(stepper) {
  return stepper.locator(".sentence.screen-only").allTextContents();
}

/**
 * Drags the mouse through `cells` of the page's first editable stepper.
 * @param {Page} page
 * @param {...number[]} cells
 */
export async function drag(page, ...cells) {
  for (const cell of cells) {
    await page.mouse.move(...(await spot(page.locator("[data-name]").first(), cell)));
    if (cell === cells[0]) await page.mouse.down();
  }
  await page.mouse.up();
}

/**
 * The maze that the first picture of the page's first editable stepper shows, as text.
 * @param {Page} page
 */
export function drawn(page) {
  return page
    .locator("[data-name] .screen-only .picture svg")
    .first()
    .evaluate((svg) => {
      const floor = /** @type {SVGRectElement} */ (svg.querySelector("rect"));
      const [rows, columns] = [floor.height, floor.width].map((side) => side.baseVal.value / 20);
      const cells = Array.from({ length: rows }, () => Array(columns).fill("."));
      const walls = [...svg.querySelectorAll(".ink-wall")]
        .map((it) => it.getAttribute("d"))
        .join("");
      for (const [, column, row, length] of walls.matchAll(/M(\d+) (\d+)h(\d+)/g)) {
        cells[+row].fill("#", +column, +column + +length);
      }
      for (const [ink, letter] of [
        ["goal", "G"],
        ["start", "S"],
      ]) {
        const place = svg.querySelector(`.ink-${ink}`)?.parentElement?.getAttribute("transform");
        const [column, row] = place?.match(/\d+/g) ?? [];
        if (column) cells[Math.floor(+row / 20)][Math.floor(+column / 20)] = letter;
      }
      return cells.map((row) => row.join("")).join("\n");
    });
}

/** A link's fragment for an empty room, and that room. */
export const ROOM = "S....\n.....\n.....\n....G";
export const IN_ROOM = `#${new URLSearchParams({ maze: ROOM })}`;

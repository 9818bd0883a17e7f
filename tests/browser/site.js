// The built book, opened from files in headless Chromium. Run `cargo book build` first.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
const BOOK = join(REPOSITORY, "target", "book");
export const EDITIONS = ["en", "zh"];

/** @param {string} edition */
export function pagesOf(edition) {
  const files = readdirSync(join(BOOK, edition)).filter((file) => file.endsWith(".html"));
  // mdBook's 404 page has addresses that work only on a server, and its toc is a mere frame.
  return files.map((file) => file.slice(0, -5)).filter((name) => !["404", "toc"].includes(name));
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

/** Starts the browser that CHROME names, or else the first on the PATH. */
export function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = folders
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  const executablePath = process.env.CHROME ?? found;
  assert(executablePath, "put Chromium on the PATH, or name it in CHROME");
  return chromium.launch({ executablePath });
}

/**
 * Opens `url`, waits for its steppers and lends the page to `use`. Any console error, and any
 * request for something that is not a local file, is a failure.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {(page: Page) => Promise<unknown>} use
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function visit(browser, url, use, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 1000 },
    offline: true,
    ...options,
  });
  try {
    const page = await context.newPage();
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()),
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
  const size = (await picture.getAttribute("aria-label"))?.match(/(\d+) × (\d+)/);
  const box = await picture.locator("rect").first().boundingBox();
  assert(size && box);
  return [
    box.x + (box.width * (column + 0.5)) / +size[2],
    box.y + (box.height * (row + 0.5)) / +size[1],
  ];
}

/** @param {Locator} stepper */
export function sentences(stepper) {
  return stepper.locator(".sentence.screen-only").allTextContents();
}

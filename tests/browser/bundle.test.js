// The bundle must answer as the native library does. Its bytes may differ from build to build.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { REPOSITORY, cargo } from "./site.js";

test("the bundle's frames are the library's; if not, run `cargo bundle`", async () => {
  const read = (/** @type {string} */ file) =>
    readFileSync(join(REPOSITORY, "book/theme", file), "utf8");
  const engine = await new Function(
    `${read("bundle.js")}${read("engine.js")} return Engine.start();`,
  )();
  const lines = cargo("bundle", "answers").trim().split("\n");
  assert(lines.length > 1000);
  for (const line of lines) {
    const [request, reply] = JSON.parse(line);
    assert.deepEqual(engine.ask(request), reply);
  }
});

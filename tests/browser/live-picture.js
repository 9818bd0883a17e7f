// Photographs the live page for the READMEs.

import { join } from "node:path";
import { REPOSITORY, launch, visit } from "./site.js";
import { solution, watch } from "./watching.js";

const MAZE = "S....#...\n.###.#.#.\n...#...#.\n.#.###.#.\n.#.....#G";
const PRINT = ["if signs.is_goal", 'println!("{here}, {} waiting", queue.len());\n        $&'];

const clip = { x: 0, y: 0, width: 1200, height: 625 };

const browser = await launch();
for (const language of ["en", "zh"]) {
  const { address, save, stop } = await watch(language);
  await save("queue_search", solution("queue_search", ["pop_front", "pop_back"], PRINT));
  await fetch(`${address}maze`, { method: "POST", body: MAZE });
  const path = join(REPOSITORY, "book", "picture", `live-${language}.png`);
  await visit(browser, address, (page) => page.screenshot({ path, clip }), {
    viewport: { width: 1200, height: 660 },
  });
  stop();
}
await browser.close();

// `cargo learn watch`, running in a copy of the repository.

import { spawn } from "node:child_process";
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { REPOSITORY } from "./site.js";

const COPY = join(REPOSITORY, "target", "tmp", "live");

/**
 * The model solution of an exercise, with each `[old, new]` of `changes` made to it.
 * @param {string} name
 * @param {...string[]} changes
 */
export function solution(name, ...changes) {
  const model = readFileSync(join(REPOSITORY, "tests/judge/answers", name, "solution.rs"), "utf8");
  return changes.reduce((source, [old, changed]) => source.replace(old, changed), model);
}

/** @param {string} name */
export function starter(name) {
  return readFileSync(join(REPOSITORY, "tests/judge/answers", name, "starter.rs"), "utf8");
}

/** Starts it, and gives its address and the means to save an exercise and to stop it. */
export async function watch(language = "en") {
  const isSource = (/** @type {string} */ path) =>
    !["target", "node_modules", ".git"].includes(basename(path));
  for (const name of readdirSync(REPOSITORY).filter(isSource)) {
    rmSync(join(COPY, name), { recursive: true, force: true });
    const options = { recursive: true, preserveTimestamps: true, filter: isSource };
    cpSync(join(REPOSITORY, name), join(COPY, name), options);
  }
  const child = spawn("cargo", ["learn", "watch"], {
    cwd: COPY,
    env: { ...process.env, MAZEBOOK_LANG: language, CARGO_TARGET_DIR: join(COPY, "target") },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  /** The address ends each verdict. */
  const nextAddress = async () => {
    for (;;) {
      const { value, done } = await lines.next();
      if (done) throw new Error("`cargo learn watch` has ended");
      const [address] = value.match(/http:\S+/) ?? [];
      if (address) return address;
    }
  };
  return {
    address: await nextAddress(),
    stop: () => child.kill(),
    /**
     * Saves an exercise, and waits for the terminal to have its verdict.
     * @param {string} name
     * @param {string} source
     */
    async save(name, source) {
      writeFileSync(join(COPY, "tests/exercises/src/bin", `${name}.rs`), source);
      await nextAddress();
    },
  };
}

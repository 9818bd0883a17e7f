// The library, compiled to WebAssembly. book/wasm/src/request.rs says what it can be asked.

/** @typedef {[row: number, column: number]} Cell */

/**
 * What the controls need to know about the runs.
 * @typedef {object} Setup
 * @property {number} end The last position.
 * @property {number} result The position that shows the answer.
 * @property {number} rows
 * @property {number} columns
 * @property {string} weights
 * @property {string} moves
 * @property {string} seed
 * @property {string[]} searches
 * @property {boolean[]} ignoring For each lane, whether it ignores weights or diagonals.
 * @property {string} account How the maze was read, if it has just been.
 */

/** @typedef {{stage: string, sentence: string, verb: string?, lines: number[]}} LaneView */

class Engine {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  static #module;

  /** A new instance. The bundle is unpacked for the first. */
  static async start() {
    Engine.#module ??= Engine.#compile();
    return new Engine(await WebAssembly.instantiate(await Engine.#module));
  }

  static async #compile() {
    const packed = Uint8Array.from(atob(BUNDLE), (byte) => byte.charCodeAt(0));
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  }

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.calls = /** @type {Record<string, (length?: number) => number>} */ (exports);
  }

  /**
   * The reply to `request`, which has an `error` if it failed.
   * @param {object} request
   */
  ask(request) {
    const bytes = new TextEncoder().encode(JSON.stringify(request));
    // Either call may grow the memory, so its buffer is looked up afterwards.
    const input = this.calls.input(bytes.length);
    new Uint8Array(this.memory.buffer, input).set(bytes);
    const length = this.calls.answer();
    const reply = new Uint8Array(this.memory.buffer, this.calls.output(), length);
    return JSON.parse(new TextDecoder().decode(reply));
  }
}

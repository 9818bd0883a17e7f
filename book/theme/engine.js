// The library, compiled to WebAssembly. book/wasm/src/request.rs says what it can be asked.

/** @typedef {[row: number, column: number]} Cell */

/**
 * All that it takes to bring a maze and its runs back. These are the fields of a link.
 * @typedef {{searches: string, weights: string, moves: string, seed: string, maze: string}} State
 */

/**
 * What the controls need to know about the runs.
 * @typedef {object} Setup
 * @property {number} end The last position.
 * @property {number} result The position that shows the answer.
 * @property {number} rows
 * @property {number} columns
 * @property {"maze" | "size" | "side"} takes How much of a maze the code uses.
 * @property {{costs: boolean, diagonals: boolean}} heeds What the first lane's code allows for.
 * @property {boolean[]} ignoring For each lane, whether it ignores this maze's costs or moves.
 * @property {State} state
 */

/**
 * What came of an edit.
 * @typedef {object} Outcome
 * @property {string} [error] Why it was refused.
 * @property {Reading} [reading] For pasted text, refused or not.
 */

/**
 * How a text was read, and the other ways in which it could be.
 * @typedef {object} Reading
 * @property {string?} weights What its numbers mean, if it has any.
 * @property {[name: string, decision: string][]} account
 * @property {string[]} roles The name of each role that a symbol can have.
 * @property {[symbol: string, count: number, role: number | null][]} legend
 * @property {string[]} choices Whole readings, for a text that was refused.
 */

/** @typedef {{stage: string, sentence: string, verb: string?, lines: number[]}} LaneView */

/**
 * The bytes of a text in Z85, which spends five characters on four bytes where base64 spends more.
 * An underscore stands for the less-than sign, which could open a tag.
 * @param {string} text
 */
function fromZ85(text) {
  const digits =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&_>()[]{}@%$#";
  const bytes = new DataView(new ArrayBuffer((text.length / 5) * 4));
  for (let word = 0; word < text.length / 5; word++) {
    let value = 0;
    for (let at = 5 * word; at < 5 * word + 5; at++) value = 85 * value + digits.indexOf(text[at]);
    bytes.setUint32(4 * word, value);
  }
  return bytes.buffer;
}

class Engine {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  static #module;

  /** A new instance. The bundle is unpacked for the first. */
  static async start() {
    Engine.#module ??= Engine.#compile();
    return new Engine(await WebAssembly.instantiate(await Engine.#module));
  }

  static async #compile() {
    const packed = fromZ85(BUNDLE.z85).slice(0, BUNDLE.length);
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

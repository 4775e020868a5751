// The module's memory, as numbers and as text.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} renard_buffer
 * @property {(isTracing: boolean) => number} renard_load
 * @property {() => number} renard_answer
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Memory {
  /** The imports need the memory before there is an instance, so this is set afterwards. */
  exports = /** @type {Exports} */ ({});
  // A view is emptied when the memory grows.
  #words = new Int32Array();
  #floats = new Float64Array();

  words() {
    if (this.#words.length === 0) this.#words = new Int32Array(this.exports.memory.buffer);
    return this.#words;
  }

  floats() {
    if (this.#floats.length === 0) this.#floats = new Float64Array(this.exports.memory.buffer);
    return this.#floats;
  }

  /** @param {number} address @param {number} length */
  text(address, length) {
    return decoder.decode(new Uint8Array(this.exports.memory.buffer, address >>> 0, length));
  }

  /** The text in the module's buffer. @param {number} length */
  read(length) {
    return this.text(this.exports.renard_buffer(length), length);
  }

  /** Puts text in the module's buffer. @param {string} text */
  write(text) {
    const bytes = encoder.encode(text);
    // The address comes first, since the call may grow the memory and so replace its buffer.
    const address = this.exports.renard_buffer(bytes.length) >>> 0;
    new Uint8Array(this.exports.memory.buffer).set(bytes, address);
  }
}

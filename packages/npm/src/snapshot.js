/** A state may link to all those before it, and older ones have had their turn. */
const DEEPEST = 12;

/**
 * A hash that changes when anything in a value does, as far as private fields and closures let it be seen.
 * @param {unknown} state
 */
export function snapshot(state) {
  /** @type {Set<unknown>} */
  const seen = new Set();
  let hash = 0;
  const add = (/** @type {number} */ number) =>
    void (hash = Math.imul((hash ^ (hash >>> 15)) + number + 1, 0x5bd1e995));

  /** @param {unknown} value @param {number} depth */
  function visit(value, depth) {
    if (typeof value === "number" && (value | 0) === value) return add(value);
    if (typeof value === "function") return;
    if (typeof value !== "object" || value === null) {
      const text = String(value);
      for (let index = 0; index < text.length; index++) add(text.charCodeAt(index));
      return add(text.length);
    }
    if (seen.has(value) || depth === DEEPEST) return;
    seen.add(value);
    const parts = partsOf(value);
    for (let index = 0; index < parts.length; index++) visit(parts[index], depth + 1);
    add(parts.length);
  }

  visit(state, 0);
  return hash;
}

/** @param {object} value @returns {ArrayLike<unknown>} */
function partsOf(value) {
  if (Array.isArray(value)) return value;
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return value instanceof Map || value instanceof Set ? [...value] : Object.values(value);
}

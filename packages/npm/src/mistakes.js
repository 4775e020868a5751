// What rules did wrong, in words.

const LONGEST = 200;
const OUR_DIRECTORY = new URL(".", import.meta.url).href;

/** The rules gave something that they must not. */
export class Mistake {
  /** @param {string} wanted @param {unknown} given */
  constructor(wanted, given) {
    this.what = `must give ${wanted}, not ${describe(given)}`;
  }
}

/** The rules wrote to stdout. It is an `Error` for the sake of its stack. */
export class Printed extends Error {
  /** @param {string} text */
  constructor(text) {
    super();
    this.what = `printed ${describe(text.trimEnd())} to stdout, which carries the host's answers; use console.error`;
  }
}

/** A value as a message shows it. @param {unknown} value */
export function describe(value) {
  if (value instanceof Promise) return "a promise";
  let text;
  try {
    text = typeof value === "string" || typeof value === "object" ? JSON.stringify(value) : String(value);
  } catch {
    text = "an object";
  }
  return (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text).toWellFormed();
}

/**
 * What follows a function's name in a sentence, and the user's own part of the stack.
 * @param {unknown} error
 * @returns {{ what: string, stack: string[] }}
 */
export function explain(error) {
  if (error instanceof Mistake) return { what: error.what, stack: [] };
  if (!(error instanceof Error)) return { what: `threw ${describe(error)}`, stack: [] };
  const isUsers = (/** @type {string} */ line) =>
    !line.includes(OUR_DIRECTORY) && !/wasm:|[ (]node:|\[eval]/.test(line);
  const frames = String(error.stack)
    .toWellFormed()
    .split("\n")
    .filter((line) => /^\s+at /.test(line) && isUsers(line));
  const what = error instanceof Printed ? error.what : `threw ${error.name}: ${error.message}`.toWellFormed();
  return { what, stack: frames.map((line) => line.trim()) };
}

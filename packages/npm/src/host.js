// The process that `renard` starts for rules in JavaScript. It speaks the host protocol on stdin and stdout.

import { Console } from "node:console";
import { readFileSync, readSync, writeSync } from "node:fs";
import process from "node:process";
import { Writable } from "node:stream";

import { misshapen, startEngine } from "./engine.js";
import { importRules, syntaxErrorLine } from "./import-rules.js";
import { Printed, explain } from "./mistakes.js";

const PROTOCOL = 1;
const NEWLINE = 10;

const chunk = Buffer.alloc(1 << 16);
let unread = Buffer.alloc(0);

/**
 * The search cannot yield to the event loop, so pipes are used directly. Rules may have made one non-blocking.
 * @param {() => number} transfer
 */
function blocking(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** The next line. The host ends with its input. */
function receive() {
  while (!unread.includes(NEWLINE)) {
    const length = blocking(() => readSync(0, chunk));
    if (length === 0) process.exit(0);
    unread = Buffer.concat([unread, chunk.subarray(0, length)]);
  }
  const end = unread.indexOf(NEWLINE);
  const line = unread.toString("utf8", 0, end);
  unread = unread.subarray(end + 1);
  return line;
}

/** @param {string} line */
function send(line) {
  const bytes = Buffer.from(`${line}\n`);
  for (let sent = 0; sent < bytes.length;) sent += blocking(() => writeSync(1, bytes, sent));
}

/** Makes printing throw, so that the error has the stack and the position. */
function guardStdout() {
  const stdout = new Writable();
  stdout.write = (text) => {
    throw new Printed(String(text));
  };
  Object.defineProperty(process, "stdout", { value: stdout });
  globalThis.console = new Console({ stdout, stderr: process.stderr, ignoreErrors: false });
}

/**
 * @param {{ protocol: number, path: string, text: string, variants: string[], trace: boolean }} request
 * @returns {Promise<{ loaded: string, answer?: (request: string) => string }>}
 */
async function load({ protocol, path, text, variants, trace }) {
  const refusal = (/** @type {string} */ why) => ({ loaded: JSON.stringify({ refusal: why }) });
  if (protocol !== PROTOCOL) return refusal("the npm package renard-workbench is of another version of Renard");
  let rules, files;
  try {
    ({ rules, files } = await importRules(path, text));
  } catch (error) {
    const line = error instanceof SyntaxError && syntaxErrorLine(text);
    if (line) return refusal(`${path}, line ${line}: ${error}`);
    const { what, stack } = explain(error);
    return { loaded: JSON.stringify({ fault: { cause: `the file ${what}`, stack } }) };
  }
  const why = misshapen(rules);
  if (why) return refusal(`${path}: ${why}`);
  const module = await WebAssembly.compile(readFileSync(new URL("./renard-rules.wasm", import.meta.url)));
  return startEngine(module, rules, { variants, files, trace, harness: { send, mayGoOn: () => receive() === "go" } });
}

guardStdout();
const { loaded, answer } = await load(JSON.parse(receive()).load);
send(loaded);
while (answer) send(answer(receive()));

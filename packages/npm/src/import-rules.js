// Imports the text of a rules file as if it lay at its path. The harness sends the text, so a stored run plays by its
// own copy, and a `.js` file is a module whatever the `package.json` beside it says.

import { spawnSync } from "node:child_process";
import * as modules from "node:module";
import process from "node:process";
import { fileURLToPath, pathToFileURL } from "node:url";

import * as hooks from "./import-hooks.js";

/**
 * The rules, and the other files that they imported.
 * @param {string} path
 * @param {string} text
 * @returns {Promise<{ rules: import("./rules.js").Rules<any>, files: string[] }>}
 */
export async function importRules(path, text) {
  const data = { url: pathToFileURL(path).href, text };
  // Node.js 22.15 brought hooks that need no thread of their own, and later releases warn of the older kind.
  const { registerHooks, register } = /** @type {typeof modules & { registerHooks?: (hooks: object) => void }} */ (
    modules
  );
  if (registerHooks) {
    hooks.initialize(data);
    registerHooks({ resolve: hooks.resolve, load: hooks.load });
  } else {
    register("./import-hooks.js", import.meta.url, { data });
  }
  const { default: rules } = await import(data.url);
  const { default: urls } = await import(hooks.LIST_OF_FILES);
  return { rules, files: urls.map((/** @type {string} */ url) => fileURLToPath(url)) };
}

/**
 * Node.js tells the line of a module's syntax error only when it ends the process.
 * @param {string} text
 */
export function syntaxErrorLine(text) {
  const checked = spawnSync(process.execPath, ["--input-type=module", "--check"], { input: text, encoding: "utf8" });
  return /^\[stdin]:(\d+)/m.exec(checked.stderr)?.[1];
}

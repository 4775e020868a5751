// Node's module hooks for `import-rules.js`. They may run on another thread, so what they learn comes back as a module.

export const LIST_OF_FILES = "renard:files";

let rules = { url: "", text: "" };
/** @type {Set<string>} */
const files = new Set();

/** @param {typeof rules} data */
export function initialize(data) {
  rules = data;
}

/** @type {import("node:module").ResolveHook} */
export function resolve(specifier, context, next) {
  const isOurs = specifier === rules.url || specifier === LIST_OF_FILES;
  return isOurs ? { url: specifier, shortCircuit: true } : next(specifier, context);
}

/** @type {import("node:module").LoadHook} */
export function load(url, context, next) {
  const module = (/** @type {string} */ source) => ({
    format: /** @type {const} */ ("module"),
    source,
    shortCircuit: true,
  });
  if (url === rules.url) return module(rules.text);
  if (url === LIST_OF_FILES) return module(`export default ${JSON.stringify([...files])}`);
  if (url.startsWith("file:")) files.add(url);
  return next(url, context);
}

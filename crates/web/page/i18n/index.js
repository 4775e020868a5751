// The page's language. Every text is in en.js, and the type checker holds fr.js to the same keys.

import { shared } from "../storage.js";
import { en } from "./en.js";
import { fr } from "./fr.js";

export let language = shared.load("language", navigator.language).startsWith("fr") ? "fr" : "en";
export let t = language === "fr" ? fr : en;

export const otherLanguage = () => (language === "fr" ? "en" : "fr");

export function switchLanguage() {
  language = otherLanguage();
  t = language === "fr" ? fr : en;
  shared.save("language", language);
}

/** The words for a name that comes from the server, which may know more names than the page.
 * @param {Record<string, string>} words @param {string} name @param {string} otherwise */
export const lookUp = (words, name, otherwise) => (Object.hasOwn(words, name) ? words[name] : otherwise);

/** @param {number} value @param {Intl.NumberFormatOptions} options */
export const number = (value, options = {}) =>
  value.toLocaleString(language, { maximumFractionDigits: 1, ...options }).replace("-", "−");

/** @param {number} value */
export const signed = (value) => number(value, { signDisplay: "exceptZero" });

// Asking the server, and telling the person when that fails.

import { button, fill, html } from "./dom.js";
import { t } from "./words/index.js";

class Refusal extends Error {
  /** @param {number} status 0 if the server did not answer. @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} error @param {...number} statuses @returns {error is Refusal} */
export const isRefusal = (error, ...statuses) => error instanceof Refusal && statuses.includes(error.status);

/** @template {keyof import("./types.js").Answers} Path
 * @param {Path} path @param {object} body @param {AbortSignal} signal
 * @returns {Promise<import("./types.js").Answers[Path]>} */
export async function ask(path, body, signal) {
  const request = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    signal,
  };
  const response = await fetch(`/api/${path}`, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  signal.throwIfAborted();
  if (!response || !answer) throw new Refusal(0, "");
  if (!response.ok) throw new Refusal(response.status, answer.error);
  return answer;
}

const banner = () => /** @type {HTMLElement} */ (document.getElementById("trouble"));

export const clearTrouble = () => fill(banner());

/** @param {string} headline @param {string} detail @param {() => unknown} [retry] */
export function warn(headline, detail, retry) {
  const again = () => {
    clearTrouble();
    retry?.();
  };
  const words = html("p", {}, html("strong", {}, headline), " ", detail);
  fill(banner(), words, button(retry ? t.retry : t.close, again));
}

/** Shows a refusal. A request that the page itself gave up is no trouble.
 * @param {unknown} error @param {() => unknown} [retry] */
export function report(error, retry) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!(error instanceof Refusal)) throw error;
  warn(error.status === 0 ? t.noServer : t.refused, error.message, retry);
}

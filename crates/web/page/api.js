// Asking the server, and telling the person when that fails.

import { button, fill, html } from "./dom.js";
import { t } from "./i18n/index.js";

class ApiError extends Error {
  /** @param {number} status 0 if the server did not answer. @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} error @param {...number} statuses @returns {error is ApiError} */
export const isApiError = (error, ...statuses) => error instanceof ApiError && statuses.includes(error.status);

/** @template {keyof import("./types.js").Answers} Path
 * @param {Path} path @param {object} body @param {AbortSignal} signal
 * @returns {Promise<import("./types.js").Answers[Path]>} */
export async function post(path, body, signal) {
  const request = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    signal,
  };
  const response = await fetch(`/api/${path}`, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  signal.throwIfAborted();
  if (!response || !answer) throw new ApiError(0, "");
  if (!response.ok) throw new ApiError(response.status, answer.error);
  return answer;
}

const banner = () => /** @type {HTMLElement} */ (document.getElementById("alert"));

export const clearAlert = () => fill(banner());

/** @param {string} headline @param {string} detail @param {() => unknown} [retry] */
export function warn(headline, detail, retry) {
  const again = () => {
    clearAlert();
    retry?.();
  };
  const words = html("p", {}, html("strong", {}, headline), " ", detail);
  fill(banner(), words, button(retry ? t.retry : t.close, again));
}

/** Shows a refusal. A request that the page itself gave up is no trouble.
 * @param {unknown} error @param {() => unknown} [retry] */
export function report(error, retry) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!(error instanceof ApiError)) throw error;
  warn(error.status === 0 ? t.noServer : t.refused, error.message, retry);
}

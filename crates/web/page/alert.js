// The banner that tells of a failure. Whoever shows it clears it when the next request succeeds.

import { ApiError, describe, isAbort } from "./api.js";
import { button, fill, html } from "./dom.js";
import { t } from "./i18n/index.js";

const banner = /** @type {HTMLElement} */ (document.getElementById("alert"));

export const clearAlert = () => fill(banner);

/** @param {string} message @param {() => unknown} [retry] Without one, the banner can only be closed. */
export function showAlert(message, retry) {
  const dismiss = () => {
    clearAlert();
    retry?.();
  };
  fill(banner, html("p", {}, message), button(retry ? t.retry : t.close, dismiss));
}

/** Shows why a request failed. Any other error is a bug, and is thrown again.
 * @param {unknown} error @param {() => unknown} [retry] */
export function report(error, retry) {
  if (isAbort(error)) return;
  if (!(error instanceof ApiError)) throw error;
  showAlert(describe(error.problem), retry);
}

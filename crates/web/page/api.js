// Requests to the server. It says what went wrong as a code with data, and the page finds the words.

import { t } from "./i18n/index.js";
import { noteAnswer } from "./repeats.js";

/** @typedef {import("./types.js").Problem} Problem */
/** @typedef {import("./types.js").ProblemCode} ProblemCode */

export class ApiError extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.error);
    this.problem = problem;
  }
}

/** @param {unknown} error @param {ProblemCode} code @returns {error is ApiError} */
export const hasCode = (error, code) => error instanceof ApiError && error.problem.code === code;

/** Whether the page itself gave the request up. @param {unknown} error */
export const isAbort = (error) => error instanceof DOMException && error.name === "AbortError";

/** What went wrong, in the page's language. @param {Problem} problem */
export function describe({ code, error, fault }) {
  if (code === "badPosition" && fault) return t.positionFaults[fault.kind](fault);
  return code === "failed" ? t.failed(error) : t.problems[code];
}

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
  noteAnswer();
  if (!response || !answer) throw new ApiError({ code: "noServer", error: "" });
  if (!response.ok) throw new ApiError(answer);
  return answer;
}

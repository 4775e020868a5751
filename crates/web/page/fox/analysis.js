// The researcher's panel. It asks for nothing until it is opened.

import { post, report } from "../api.js";
import { fill, disclosure, html, set, table } from "../dom.js";
import { nameOf } from "../two-player.js";
import { notation } from "../layout.js";
import { lookUp, number, signed, t } from "../i18n/index.js";

/** @typedef {{ opening: string, moves: string[], id?: string }} Question */

/** @param {import("../types.js").Search} search */
function scoreLine({ score, pliesToWin }) {
  if (pliesToWin === null) return t.analysis.forHens(signed(score));
  return t.analysis.forcedWin(pliesToWin > 0 ? 0 : 1, Math.ceil(Math.abs(pliesToWin) / 2));
}

/** @param {import("../types.js").Verdict} verdict */
function tableLine({ missing, error, hensWin, movesToWin, inTime }) {
  if (missing) return html("span", {}, t.analysis.noTable, " ", html("code", {}, `renard solve --hens ${missing}`));
  if (error) return error;
  if (!hensWin) return t.analysis.foxHolds;
  return inTime === false ? t.analysis.tooLate : t.analysis.hensWin(movesToWin ?? null);
}

/** @param {import("../types.js").Share[]} shares */
function sharesTable(shares) {
  const widest = Math.max(1, ...shares.map(({ score }) => Math.abs(score)));
  const row = (/** @type {import("../types.js").Share} */ { name, description, value, score }) => {
    const bar = html("span", { class: score < 0 ? "bar against" : "bar" });
    bar.style.width = `${(50 * Math.abs(score)) / widest}%`;
    const label = html("span", { title: `${name}: ${description}` }, lookUp(t.analysis.features, name, name));
    return [
      label,
      number(value),
      html("span", { class: "share" }, html("span", { class: "track" }, bar), signed(score)),
    ];
  };
  const total = shares.reduce((sum, { score }) => sum + score, 0);
  return table(t.analysis.columns, [...shares.map(row), [t.analysis.total, "", signed(total)]]);
}

/** @param {import("../types.js").Analysis} analysis */
function findings({ judge, search, shares, area, table: verdict }) {
  const entry = (/** @type {string} */ term, /** @type {import("../dom.js").Child} */ detail) => [
    html("dt", {}, term),
    html("dd", {}, detail),
  ];
  const words = t.analysis;
  return [
    html(
      "dl",
      {},
      ...(search ? entry(words.score, html("strong", {}, scoreLine(search))) : []),
      ...(search ? entry(words.line, search.line.slice(0, 10).map(notation).join(" ").replaceAll("-", "‑")) : []),
      ...(verdict ? entry(words.table, tableLine(verdict)) : []),
      ...entry(words.area, words.areaSize(area.length)),
    ),
    sharesTable(shares),
    html(
      "p",
      { class: "note" },
      search && words.effort(search.depth, number(search.nodes)),
      " ",
      words.weights(judge && nameOf(judge)),
    ),
  ];
}

export class AnalysisPanel {
  #body = html("div", { class: "analysis" });
  #request = new AbortController();
  /** @type {Question | undefined} */
  #question;
  #board;

  /** @param {import("./board.js").FoxBoard} board @param {AbortSignal} signal @param {string} [caution] */
  constructor(board, signal, caution) {
    this.#board = board;
    this.element = disclosure(t.analysis.title, this.#body);
    if (caution) this.element.firstElementChild?.append(" ", html("small", {}, caution));
    this.element.addEventListener("toggle", () => this.#refresh());
    signal.addEventListener("abort", () => this.#request.abort());
  }

  /** @param {Question} question */
  follow(question) {
    this.#question = question;
    this.#refresh();
  }

  async #refresh() {
    this.#request.abort();
    this.#request = new AbortController();
    this.#board.annotate([], []);
    if (!this.element.open || !this.#question) return;
    set(this.#body, { "aria-busy": "true" });
    try {
      const analysis = await post("fox/analyse", this.#question, this.#request.signal);
      fill(this.#body, ...findings(analysis));
      set(this.#body, { "aria-busy": false });
      this.#board.annotate(analysis.area, analysis.search?.path ?? []);
    } catch (error) {
      report(error, () => this.#refresh());
    }
  }
}

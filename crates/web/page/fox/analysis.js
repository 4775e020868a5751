// The analysis panel: who is better, then why. It asks for nothing until it is opened.

import { ApiError, describe, isAbort, post } from "../api.js";
import { button, disclosure, fill, html, icon, set } from "../dom.js";
import { number, signed, t } from "../i18n/index.js";
import { notation } from "../move-list.js";
import { playerName } from "../names.js";
import { thisTab } from "../storage.js";
import { featureHelp, featureTable } from "./features.js";

/** @typedef {import("../types.js").Analysis} Analysis */
/** @typedef {import("../types.js").Verdict} Verdict */
/** @typedef {{ opening: string, moves: string[], id?: string }} AnalysisRequest */

const LINE_PLIES = 10;

/** From a win for the fox to a win for the hens, the same in every position. @param {number} balance From −1 to 1. */
function gauge(balance) {
  const needle = html("span", { class: "needle" });
  needle.style.left = `${50 + 50 * balance}%`;
  const scale = html("span", { class: "scale" }, needle);
  const label = t.analysis.gauge(number(50 + 50 * balance, { maximumFractionDigits: 0 }));
  return html("div", { class: "gauge", role: "img", "aria-label": label }, icon("fox"), scale, icon("hen"));
}

/** @param {Verdict} verdict */
function verdictLines(verdict) {
  const scores = { score: signed(verdict.score ?? 0), even: signed(verdict.even ?? 0) };
  const [headline, basis] = t.analysis.verdicts[verdict.kind]({ ...verdict, ...scores });
  return [html("p", { class: "verdict" }, headline), gauge(verdict.balance), html("p", { class: "note" }, basis)];
}

/** @param {string} term @param {...import("../dom.js").Child} detail */
const entry = (term, ...detail) => [html("dt", {}, term), html("dd", {}, ...detail)];

/** @param {import("../types.js").Search} search */
function searchEntries({ line, depth, nodes }) {
  // A hyphen that does not break keeps each move on one line.
  const [best, ...rest] = line.slice(0, LINE_PLIES).map((move) => notation(move).replace("-", "‑"));
  const words = t.analysis;
  return [
    ...entry(words.bestMove, html("strong", {}, best), words.asArrow),
    ...(rest.length > 0 ? entry(words.then, rest.join(" ")) : []),
    ...entry(words.search, words.effort(depth, number(nodes))),
  ];
}

/** Why the solved table had no say, if it had none. @param {Analysis} analysis */
function tableEntry({ tableNeeded, tableError }) {
  const words = t.analysis;
  if (tableError) return entry(words.table, describe({ code: "failed", error: tableError }));
  return tableNeeded
    ? entry(words.table, words.noTable, " ", html("code", {}, `renard solve --hens ${tableNeeded}`))
    : [];
}

/** @param {Analysis} analysis */
function findings(analysis) {
  const { verdict, search, judge, shares, area, hens, threatened } = analysis;
  const words = t.analysis;
  const facts = html(
    "dl",
    { class: "facts" },
    ...entry(t.fox.seats[0], words.flock(hens, threatened)),
    ...entry(t.fox.seats[1], words.area(area.length)),
    ...(search ? searchEntries(search) : []),
    ...tableEntry(analysis),
  );
  return [
    ...(verdict ? verdictLines(verdict) : [html("p", { class: "verdict" }, words.over)]),
    facts,
    html("h2", {}, judge ? words.countedBy(playerName(judge)) : words.countedByDefault),
    ...featureTable(shares),
  ];
}

export class AnalysisPanel {
  #body = html("div", { class: "analysis" });
  #helpEntries = html("dl");
  /** It stands outside the body, so that it stays open from move to move. */
  #help = html("details", { class: "help", hidden: true }, html("summary", {}, t.analysis.help), this.#helpEntries);
  #inFlight = new AbortController();
  /** @type {AnalysisRequest | undefined} */
  #request;
  #board;

  /** @param {import("./board.js").FoxBoard} board
   * @param {string} name Of the game or run, for which the tab remembers whether the panel is open.
   * @param {AbortSignal} signal @param {string} [caution] */
  constructor(board, name, signal, caution) {
    this.#board = board;
    this.element = disclosure(t.analysis.title, this.#body, this.#help);
    if (caution) this.element.firstElementChild?.append(" ", html("small", {}, caution));
    this.element.open = thisTab.load(`analysis.${name}`, false);
    const toggled = () => {
      thisTab.save(`analysis.${name}`, this.element.open);
      this.#refresh();
    };
    this.element.addEventListener("toggle", toggled, { signal });
    signal.addEventListener("abort", () => this.#inFlight.abort());
  }

  /** @param {AnalysisRequest} request */
  follow(request) {
    this.#request = request;
    this.#refresh();
  }

  async #refresh() {
    this.#inFlight.abort();
    this.#inFlight = new AbortController();
    this.#board.annotate([], []);
    if (!this.element.open || !this.#request) return;
    set(this.#body, { "aria-busy": "true" });
    try {
      this.#show(await post("fox/analyse", this.#request, this.#inFlight.signal));
    } catch (error) {
      if (isAbort(error)) return;
      if (!(error instanceof ApiError)) throw error;
      this.#showFailure(error.problem);
    }
    set(this.#body, { "aria-busy": false });
  }

  /** @param {Analysis} analysis */
  #show(analysis) {
    fill(this.#body, ...findings(analysis));
    fill(this.#helpEntries, ...featureHelp(analysis.shares));
    this.#help.hidden = false;
    this.#board.annotate(analysis.area, analysis.search?.path ?? []);
  }

  /** It replaces the findings, which are those of an earlier position. @param {import("../types.js").Problem} problem */
  #showFailure(problem) {
    const retry = button(t.retry, () => this.#refresh());
    fill(this.#body, html("p", { class: "error", role: "alert" }, describe(problem)), retry);
    this.#help.hidden = true;
  }
}

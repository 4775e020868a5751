// How a player's evaluation adds up: each feature's value, weight and share.

import { html, table } from "../dom.js";
import { lookUp, number, signed, t } from "../i18n/index.js";

/** @typedef {import("../types.js").Share} Share */

/** The engine negates these counts, so that more is always better for the hens. People expect to read
 * "2 threats" rather than "−2", so the page gives the plain count and moves the sign to the weight. */
const NEGATED = ["threats", "fox_mobility", "fox_area", "fox_behind", "stragglers", "loners"];
const PRECISE = { maximumFractionDigits: 20, maximumSignificantDigits: 4 };

/** @param {Share} share */
const label = ({ name }) => lookUp(t.analysis.features, name, name);

/** @param {Share} share @param {number} widest */
function row(share, widest) {
  const sign = NEGATED.includes(share.name) ? -1 : 1;
  const bar = html("span", { class: share.score < 0 ? "bar for-fox" : "bar for-hens" });
  bar.style.width = `${(50 * Math.abs(share.score)) / widest}%`;
  return [
    label(share),
    number(sign * share.value, { signDisplay: "negative" }),
    number(sign * share.weight, { ...PRECISE, signDisplay: "exceptZero" }),
    html("span", { class: "share" }, signed(share.score), html("span", { class: "track" }, bar)),
  ];
}

/** The table, its legend, and a word on any weight that points the unexpected way. @param {Share[]} shares */
export function featureTable(shares) {
  const words = t.analysis;
  const widest = Math.max(1, ...shares.map(({ score }) => Math.abs(score)));
  const total = shares.reduce((sum, { score }) => sum + score, 0);
  const rows = [...shares.map((share) => row(share, widest)), [words.total, "", "", signed(total)]];
  const reversed = shares.filter(({ weight }) => weight < 0);
  return [
    table(words.featureTable, words.columns, rows),
    html("p", { class: "note" }, words.legend),
    ...reversed.map((share) => html("p", { class: "note" }, words.reversedWeight(label(share)))),
  ];
}

/** What each feature counts, and its weight as a player file spells it. @param {Share[]} shares */
export const featureHelp = (shares) =>
  shares.flatMap((share) => [
    html("dt", {}, label(share), " ", html("code", {}, `${share.name} = ${Number(share.weight.toPrecision(4))}`)),
    html("dd", {}, lookUp(t.analysis.featureHelp, share.name, "")),
  ]);

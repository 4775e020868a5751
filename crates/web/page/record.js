// The person's scores and rating, from the games that the server has stored.

import { variantNames } from "./ants/screen.js";
import { post } from "./api.js";
import { card, fill, html, link, table } from "./dom.js";
import { nameOf } from "./two-player.js";
import { controls } from "./layout.js";
import { signed, t } from "./i18n/index.js";

/** @type {[import("./types.js").TwoPlayerGame, string[]][]} */
const GAME_SETTINGS = [
  ["fox", []],
  ["ants", []],
  ["ants", ["split-decks"]],
  ["ants", ["product"]],
  ["ants", ["product", "split-decks"]],
];

/** @param {number[]} results Wins, draws and losses. */
const tally = (results) => (results.some(Boolean) ? results.join(" – ") : "");

/** @param {import("./types.js").Results} results */
function ratingOf({ rating, rated }) {
  if (!rating || rating.value === null) return html("p", { class: "note" }, t.record.unrated);
  const [low, high] = [rating.low, rating.high].map((end) => (end === null ? null : signed(Math.round(end))));
  const words = html(
    "span",
    {},
    t.record.above(t.levels[0]),
    " ",
    html("small", {}, t.record.interval(low, high, t.games(rated))),
  );
  return html("p", { class: "rating" }, html("b", {}, signed(Math.round(rating.value))), " ", words);
}

/** @param {import("./types.js").TwoPlayerGame} game @param {string[]} variants @param {import("./types.js").Results} results */
function section(game, variants, results) {
  const rows = results.rows.map((row) => [nameOf(row), ...row.fair.map(tally), tally(row.practice)]);
  const fact = (/** @type {string} */ words, /** @type {string} */ code) =>
    html("p", { class: "note" }, words, " ", html("code", {}, code));
  return card(
    [t.titles[game], ...variantNames(variants)].join(" · "),
    ratingOf(results),
    table([t.setup.opponent, ...t[game].seats, t.record.practice], rows),
    html("p", { class: "note" }, t.record.legend),
    fact(t.record.report, `renard report ${results.run}`),
    results.player && fact(t.record.player, results.player),
    controls(link(t.record.replay, `#/replay/${results.run}/1`)),
  );
}

/** @param {import("./types.js").Screen} visit */
export async function recordScreen({ root, signal }) {
  const waiting = html("p", { class: "card", role: "status" }, t.record.measuring);
  root.className = "sheet";
  fill(root, html("h1", {}, t.titles.record), html("p", { class: "lead" }, t.record.pitch), waiting);
  let found = false;
  for (const [game, variants] of GAME_SETTINGS) {
    const results = await post("record", { game, variants }, signal);
    if (results.run) waiting.before(section(game, variants, results));
    found ||= results.run !== null;
  }
  if (found) waiting.remove();
  else fill(waiting, t.record.none);
}

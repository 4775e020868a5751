// The person's scores and rating, from the games that the server has stored.

import { post } from "./api.js";
import { card, fill, html, link, table } from "./dom.js";
import { signed, t } from "./i18n/index.js";
import { controls, sheet } from "./layout.js";
import { playerName, variantNames } from "./names.js";

/** @typedef {import("./types.js").Results} Results */

/** With fewer games, the rating says more about the model's assumptions than about the person. */
const MIN_RATED_GAMES = 10;

/** Each has a record of its own. @type {[import("./types.js").TwoPlayerGame, string[]][]} */
const GAME_SETTINGS = [
  ["fox", []],
  ["ants", []],
  ["ants", ["split-decks"]],
  ["ants", ["product"]],
  ["ants", ["product", "split-decks"]],
];

/** @param {number[]} results Wins, draws and losses. */
const tally = (results) => (results.some(Boolean) ? results.join(" – ") : "");

/** @param {number} elo */
const rounded = (elo) => signed(Math.round(elo));

/** @param {string} words @param {string} code */
const fact = (words, code) => html("p", { class: "note" }, words, " ", html("code", {}, code));

/** A number is shown only when there are enough games, and they bound it on both sides. @param {Results} results */
function ratingLine({ rating, rated }) {
  const words = t.record;
  const unrated = (/** @type {string} */ why) => html("p", { class: "rating" }, why);
  if (rated < MIN_RATED_GAMES) return unrated(words.tooFewGames(rated, MIN_RATED_GAMES));
  const { value = null, low = null, high = null } = rating ?? {};
  if (low !== null && high === null) return unrated(words.onlyAbove(rounded(low)));
  if (low === null && high !== null) return unrated(words.onlyBelow(rounded(high)));
  if (value === null || low === null || high === null) return unrated(words.unbounded);
  const interval = html("small", {}, words.interval(rounded(low), rounded(high), t.games(rated)));
  return html("p", { class: "rating" }, html("b", {}, rounded(value)), " ", html("span", {}, words.elo, " ", interval));
}

/** @param {import("./types.js").TwoPlayerGame} game @param {string[]} variants @param {Results} results */
function section(game, variants, results) {
  const title = [t.titles[game], ...variantNames(variants)].join(" · ");
  const rows = results.rows.map((row) => [playerName(row.name), ...row.fair.map(tally), tally(row.practice)]);
  return card(
    title,
    ratingLine(results),
    table(title, [t.setup.opponent, ...t[game].seats, t.record.practice], rows),
    html("p", { class: "note" }, t.record.legend),
    fact(t.record.report, `renard report ${results.run}`),
    results.rated >= MIN_RATED_GAMES && results.player && fact(t.record.player, results.player),
    controls(link(t.record.replay, `#/replay/${results.run}/1`)),
  );
}

/** @param {import("./types.js").Screen} screen */
export async function recordScreen({ root, signal }) {
  const waiting = html("p", { class: "card", role: "status", "aria-busy": "true" }, t.record.measuring);
  sheet(root, t.titles.record, t.record.pitch, waiting);
  let found = false;
  for (const [game, variants] of GAME_SETTINGS) {
    const results = await post("record", { game, variants }, signal);
    if (results.run) waiting.before(section(game, variants, results));
    found ||= results.run !== null;
  }
  waiting.removeAttribute("aria-busy");
  if (found) waiting.remove();
  else fill(waiting, t.record.none);
}

// The person's scores and rating, from the games that the server has stored.

import { post } from "./api.js";
import { card, fill, html, link, table } from "./dom.js";
import { signed, t } from "./i18n/index.js";
import { controls, sheet } from "./layout.js";
import { playerName, variantNames } from "./names.js";

/** @typedef {import("./types.js").Results} Results */
/** @typedef {{ game: import("./types.js").TwoPlayerGame, variants?: string[], fair?: boolean }} GameSettings */

/** With fewer games, the rating says more about the model's assumptions than about the person. */
const MIN_RATED_GAMES = 10;

/** Each has a record of its own. @type {GameSettings[]} */
const GAME_SETTINGS = [
  { game: "fox" },
  { game: "fox", fair: true },
  { game: "ants" },
  { game: "ants", variants: ["split-decks"] },
  { game: "ants", variants: ["product"] },
  { game: "ants", variants: ["product", "split-decks"] },
];

/** @param {number[]} results Wins, draws and losses. */
const tally = (results) => (results.some(Boolean) ? results.join(" – ") : "");

/** @param {number} elo */
const rounded = (elo) => signed(Math.round(elo));

/** @param {string} words @param {string} code */
const fact = (words, code) => html("p", { class: "note" }, words, " ", html("code", {}, code));

/** A number is shown only when there are enough games, and they bound it on both sides. @param {Results} results */
function ratingLine({ rating, rated, anchor }) {
  const words = t.record;
  const zero = playerName(anchor);
  const unrated = (/** @type {string} */ why) => html("p", { class: "rating" }, why);
  if (rated < MIN_RATED_GAMES) return unrated(words.tooFewGames(rated, MIN_RATED_GAMES));
  const { value = null, low = null, high = null } = rating ?? {};
  if (low !== null && high === null) return unrated(words.onlyAbove(rounded(low), zero));
  if (low === null && high !== null) return unrated(words.onlyBelow(rounded(high), zero));
  if (value === null || low === null || high === null) return unrated(words.unbounded);
  const interval = html("small", {}, words.interval(rounded(low), rounded(high), t.games(rated)));
  return html(
    "p",
    { class: "rating" },
    html("b", {}, rounded(value)),
    " ",
    html("span", {}, words.elo(zero), " ", interval),
  );
}

/** @param {GameSettings} settings @param {Results} results */
function section({ game, variants = [], fair }, results) {
  const title = [t.titles[game], ...variantNames(variants, fair)].join(" · ");
  const rows = results.rows.map((row) => [playerName(row.name), ...row.counted.map(tally), tally(row.practice)]);
  const rating = ratingLine(results);
  const namesV1 = [rating.textContent, ...rows.flat()].some((text) => text?.includes("(v1)"));
  return card(
    title,
    rating,
    table(title, [t.setup.opponent, ...t[game].seats, t.record.practice], rows),
    html("p", { class: "note" }, t.record.legend),
    namesV1 && html("p", { class: "note" }, t.record.v1),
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
  for (const settings of GAME_SETTINGS) {
    const results = await post("record", settings, signal);
    if (results.run) waiting.before(section(settings, results));
    found ||= results.run !== null;
  }
  waiting.removeAttribute("aria-busy");
  if (found) waiting.remove();
  else fill(waiting, t.record.none);
}

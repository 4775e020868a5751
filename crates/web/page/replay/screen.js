// Stored runs, and the games of one.

import { post } from "../api.js";
import { html, icon, link, table } from "../dom.js";
import { language, number, t } from "../i18n/index.js";
import { controls, sheet } from "../layout.js";
import { playerName, runTitle, variantNames } from "../names.js";
import { SEAT_ICONS, describeResult } from "../two-player.js";
import { gameAddress, listAddress } from "./addresses.js";
import { gameScreen } from "./game.js";

/** @typedef {import("../types.js").Screen} Screen */

/** @param {import("../types.js").RunLabel} run */
function runEntry(run) {
  const { id, game, variants, created, players, person, isMatch, isFairRecord } = run;
  const when = new Date(1000 * created).toLocaleDateString(language);
  const about = [t.titles[game], ...variantNames(variants, isFairRecord), t.games(run.games), when, id].join(" · ");
  const who = !isMatch && person === null && html("small", {}, players.map(playerName).join(", "));
  const words = html("span", {}, html("strong", {}, runTitle(run)), " ", who, " ", html("small", {}, about));
  return html("a", { class: "option", href: listAddress(id, 1) }, icon(SEAT_ICONS[game][1]), words);
}

/** @param {Screen} screen */
async function runsScreen({ root, signal }) {
  const { runs } = await post("runs/list", {}, signal);
  const command = html("code", {}, "renard match amateur expert --games 20");
  const none = runs.length === 0 && html("p", { class: "card" }, t.replay.none, " ", command);
  sheet(root, t.titles.replay, t.replay.pitch, ...runs.map(runEntry), none);
}

/** A form that opens a game by its number. @param {string} run @param {number} total */
function finder(run, total) {
  const wanted = html("input", { type: "number", min: 1, max: total });
  const error = html("p", { class: "error", "aria-live": "polite" });
  // The browser would word a refusal in its own language, which may not be the page's.
  const form = html(
    "form",
    { class: "finder", novalidate: true },
    html("label", { class: "field" }, t.replay.goTo, wanted),
    html("button", { class: "button" }, t.replay.open),
    error,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (wanted.value !== "" && wanted.validity.valid) location.hash = gameAddress(run, wanted.valueAsNumber);
    else error.textContent = t.replay.outOfRange(number(total));
  });
  return form;
}

/** @param {Screen} screen @param {string} id @param {number} first */
async function gamesScreen({ root, signal }, id, first) {
  const { run, pageSize, games } = await post("runs/games", { run: id, number: first }, signal);
  const row = (/** @type {import("../types.js").GameSummary} */ game) => [
    html(
      "a",
      { href: gameAddress(id, game.number), "aria-label": t.replay.game(number(game.number)) },
      number(game.number),
    ),
    ...game.players.map(playerName),
    describeResult(run.game, game.outcome),
    `${game.plies}`,
  ];
  const headings = [t.replay.gameColumn, ...t[run.game].seats, t.replay.result, t.replay.plies];
  sheet(
    root,
    runTitle(run),
    `${t.titles[run.game]} · ${t.games(run.games)}`,
    html("div", { class: "card game-list" }, table(t.replay.allGames, headings, games.map(row))),
    controls(
      first > 1 && link(t.replay.earlier, listAddress(id, Math.max(1, first - pageSize))),
      first + pageSize <= run.games && link(t.replay.later, listAddress(id, first + pageSize)),
      link(t.replay.allRuns, "#/replay"),
    ),
    run.games > pageSize && finder(id, run.games),
  );
}

/** @param {Screen} screen */
export async function replayScreen(screen) {
  const [run, second, third] = screen.path;
  const gameNumber = (/** @type {string | undefined} */ text) => Math.max(1, Number.parseInt(text ?? "") || 1);
  if (!run) return runsScreen(screen);
  return second === "game" ? gameScreen(screen, run, gameNumber(third)) : gamesScreen(screen, run, gameNumber(second));
}

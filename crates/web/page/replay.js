// Stored runs, their games, and one game step by step.

import { AntsBoard } from "./ants/board.js";
import { antsScores, variantNames } from "./ants/screen.js";
import { post } from "./api.js";
import { card, fill, html, icon, link, table } from "./dom.js";
import { SEAT_ICONS, explanation, verdict } from "./two-player.js";
import { AnalysisPanel } from "./fox/analysis.js";
import { FoxBoard } from "./fox/board.js";
import { foxIsToMove, foxScores } from "./fox/screen.js";
import { MoveList, Status, arrange, controls, notation } from "./layout.js";
import { stepper } from "./stepper.js";
import { language, number, t } from "./i18n/index.js";

/** @typedef {import("./types.js").Screen} Screen */
/** @typedef {{ board: Element, panels: import("./dom.js").Child[], show: (step: number, forward: boolean) => void }} Viewer */

/** @param {string} run @param {string | number} rest */
const address = (run, rest) => `#/replay/${encodeURIComponent(run)}/${rest}`;

/** @param {Screen} visit */
async function runsScreen({ root, signal }) {
  const { runs } = await post("runs/list", {}, signal);
  const entry = (/** @type {import("./types.js").Run} */ { id, name, game, variants, created }) => {
    const about = [
      t.titles[game],
      ...variantNames(variants),
      new Date(1000 * created).toLocaleDateString(language),
      id,
    ];
    const words = html("span", {}, html("strong", {}, name), " ", html("small", {}, about.join(" · ")));
    return html("a", { class: "option", href: address(id, 1) }, icon(SEAT_ICONS[game][1]), words);
  };
  const none = html(
    "p",
    { class: "card" },
    t.replay.none,
    " ",
    html("code", {}, "renard match amateur expert --games 20"),
  );
  root.className = "sheet";
  fill(
    root,
    html("h1", {}, t.titles.replay),
    html("p", { class: "lead" }, t.replay.pitch),
    ...runs.map(entry),
    runs.length === 0 && none,
  );
}

/** @param {Screen} visit @param {string} run @param {number} first */
async function gamesScreen({ root, signal }, run, first) {
  const { name, game, total, pageSize, games } = await post("runs/games", { run, number: first }, signal);
  const row = (/** @type {import("./types.js").Summary} */ { number: index, players, outcome, plies }) => [
    html("a", { href: address(run, `game/${index}`) }, t.replay.game(number(index))),
    ...players,
    verdict(game, outcome),
    `${plies}`,
  ];
  const wanted = html("input", { type: "number", min: 1, max: total, required: true });
  const finder = html(
    "form",
    { class: "finder" },
    html("label", { class: "field" }, t.replay.goTo, wanted),
    html("button", { class: "button" }, t.replay.open),
  );
  finder.addEventListener("submit", (event) => {
    event.preventDefault();
    location.hash = address(run, `game/${wanted.valueAsNumber}`);
  });
  root.className = "sheet";
  fill(
    root,
    html("h1", {}, name),
    html("p", { class: "lead" }, t.titles[game], " · ", t.games(total)),
    html("div", { class: "card wide" }, table(["", ...t[game].seats, t.replay.result, t.replay.plies], games.map(row))),
    controls(
      first > 1 && link(t.replay.earlier, address(run, Math.max(1, first - pageSize))),
      first + pageSize <= total && link(t.replay.later, address(run, first + pageSize)),
      link(t.replay.allRuns, "#/replay"),
    ),
    total > pageSize && finder,
  );
}

/** @param {import("./types.js").StoredFox} game @param {AbortSignal} signal @returns {Viewer} */
function foxViewer({ snapshots, players, opening, moves }, signal) {
  const [board, scores, playOn] = [new FoxBoard(), html("div", { class: "card" }), link(t.replay.playOn, "")];
  const analysis = new AnalysisPanel(board, signal);
  const show = (/** @type {number} */ step, /** @type {boolean} */ forward) => {
    const snapshot = snapshots[step];
    board.show(snapshot, { animate: forward });
    fill(scores, ...foxScores(players, step < moves.length ? Number(foxIsToMove(snapshot.position)) : null, snapshot));
    analysis.follow({ opening, moves: moves.slice(0, step) });
    playOn.href = `#/fox/new/${encodeURIComponent(snapshot.position)}`;
  };
  return { board: board.element, panels: [scores, analysis.element, playOn], show };
}

/** @param {import("./types.js").StoredAnts} game @returns {Viewer} */
function antsViewer({ snapshots, players, variants }) {
  const [board, scores] = [new AntsBoard(), html("div", { class: "card" })];
  const show = (/** @type {number} */ step) => {
    board.show(snapshots[step], { product: variants.includes("product"), framed: snapshots.at(-1) });
    fill(scores, ...antsScores(players, null, snapshots[step], variants));
  };
  return { board: board.element, panels: [scores], show };
}

/** @param {Screen} visit @param {string} run @param {number} index */
async function gameScreen({ root, signal }, run, index) {
  const stored = await post("runs/game", { run, number: index }, signal);
  const [{ game, moves, outcome }, status, list] = [stored, new Status(), new MoveList()];
  const viewer = stored.game === "fox" ? foxViewer(stored, signal) : antsViewer(stored);
  const show = (/** @type {number} */ step, /** @type {boolean} */ forward) => {
    viewer.show(step, forward);
    list.show(moves, step, stored.game === "fox" && foxIsToMove(stored.opening));
    const last = step > 0 ? t.lastMove(notation(moves[step - 1])) : t.replay.how;
    if (step < moves.length) status.say(SEAT_ICONS[game][0], t.replay.at(step, moves.length), last);
    else status.say(SEAT_ICONS[game][outcome.winner ?? 0], verdict(game, outcome), explanation(game, outcome), "over");
  };
  const title = t.replay.game(number(index));
  const side = [
    stepper(moves.length, show, signal),
    ...viewer.panels,
    card(title, list.element),
    controls(link(t.replay.allGames, address(run, 1))),
  ];
  arrange(root, title, status, [html("div", { class: "frame" }, viewer.board)], side);
}

/** @param {Screen} visit */
export async function replayScreen(visit) {
  const [run, second, third] = visit.path;
  const counted = (/** @type {string | undefined} */ text) => Math.max(1, Number.parseInt(text ?? "") || 1);
  if (!run) return runsScreen(visit);
  return second === "game" ? gameScreen(visit, run, counted(third)) : gamesScreen(visit, run, counted(second));
}

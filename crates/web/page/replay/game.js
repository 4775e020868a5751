// One stored game, step by step.

import { AntsBoard } from "../ants/board.js";
import { antsScores } from "../ants/screen.js";
import { post } from "../api.js";
import { card, fill, html, link } from "../dom.js";
import { AnalysisPanel } from "../fox/analysis.js";
import { FoxBoard } from "../fox/board.js";
import { foxIsToMove, foxScores } from "../fox/screen.js";
import { number, t } from "../i18n/index.js";
import { Status, boardLayout, controls } from "../layout.js";
import { MoveList, notation } from "../move-list.js";
import { playerName } from "../names.js";
import { Stepper } from "../stepper.js";
import { SEAT_ICONS, describeEnding, describeResult } from "../two-player.js";
import { listAddress } from "./addresses.js";

/** @typedef {(step: number, forward: boolean) => void} ShowStep */
/** @typedef {{ board: Element, panels: import("../dom.js").Child[], show: ShowStep }} Viewer */

/** @param {import("../types.js").StoredFox} game @param {string} run @param {AbortSignal} signal @returns {Viewer} */
function foxViewer({ snapshots, players, opening, moves }, run, signal) {
  const board = new FoxBoard();
  const scores = html("div", { class: "card" });
  const playOn = link(t.replay.playOn, "");
  const analysis = new AnalysisPanel(board, run, signal);
  /** @type {ShowStep} */
  const show = (step, forward) => {
    const snapshot = snapshots[step];
    const turn = step < moves.length ? Number(foxIsToMove(snapshot.position)) : null;
    board.show(snapshot, { animate: forward });
    fill(scores, ...foxScores(players.map(playerName), turn, snapshot));
    analysis.follow({ opening, moves: moves.slice(0, step) });
    playOn.href = `#/fox/new/${encodeURIComponent(snapshot.position)}`;
  };
  return { board: board.element, panels: [scores, analysis.element, playOn], show };
}

/** @param {import("../types.js").StoredAnts} game @returns {Viewer} */
function antsViewer({ snapshots, players, variants }) {
  const board = new AntsBoard();
  const scores = html("div", { class: "card" });
  /** @type {ShowStep} */
  const show = (step) => {
    board.show(snapshots[step], { product: variants.includes("product"), framed: snapshots.at(-1) });
    fill(scores, ...antsScores(players.map(playerName), null, snapshots[step], variants));
  };
  return { board: board.element, panels: [scores], show };
}

/** @param {import("../types.js").Screen} screen @param {string} run @param {number} gameNumber */
export async function gameScreen({ root, signal }, run, gameNumber) {
  const stored = await post("runs/game", { run, number: gameNumber }, signal);
  const { game, moves, outcome } = stored;
  const status = new Status();
  const list = new MoveList((step) => stepper.jumpTo(step));
  const viewer = stored.game === "fox" ? foxViewer(stored, run, signal) : antsViewer(stored);
  /** @type {ShowStep} */
  const show = (step, forward) => {
    viewer.show(step, forward);
    list.highlight(step);
    if (step < moves.length) {
      const detail = step > 0 ? t.lastMove(notation(moves[step - 1])) : t.replay.how;
      status.say(SEAT_ICONS[game][0], t.replay.at(step, moves.length), detail);
    } else {
      const sprite = SEAT_ICONS[game][outcome.winner ?? 0];
      status.say(sprite, describeResult(game, outcome), describeEnding(game, outcome), "over");
    }
  };
  list.setMoves(moves, stored.game === "fox" && foxIsToMove(stored.opening));
  const stepper = new Stepper(`${run}.${gameNumber}`, moves.length, show, signal);
  const title = t.replay.game(number(gameNumber));
  const back = link(t.replay.allGames, listAddress(run, stored.firstOnPage));
  const side = [stepper.element, ...viewer.panels, card(title, list.element), controls(back)];
  boardLayout(root, title, status, [viewer.board], side);
  stepper.start();
}

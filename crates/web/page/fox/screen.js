// A game of Fox and Hens.

import { button, card, fill, html, link, onUndoKey, set } from "../dom.js";
import { t } from "../i18n/index.js";
import { Status, boardLayout, controls, counter, manual } from "../layout.js";
import { MoveList, notation } from "../move-list.js";
import { Session } from "../session.js";
import { gameOrSetup } from "../setup.js";
import { thisTab } from "../storage.js";
import { GameOverPanel, announce, playerBadge, seatNames } from "../two-player.js";
import { AnalysisPanel } from "./analysis.js";
import { FoxBoard } from "./board.js";

/** @typedef {import("../types.js").FoxGame} FoxGame */
/** @typedef {import("../types.js").Screen} Screen */

const COOP_SIZE = 9;
/** The jumps that a person has made and not yet sent, with the game and version that they belong to. */
const CHAIN_KEY = "fox.chain";

/** @param {string} position */
export const foxIsToMove = (position) => position.split(" ")[1] === "f";

/** @param {string[]} names @param {number | null} turn @param {import("../types.js").FoxSnapshot} snapshot */
export const foxScores = (names, turn, { hens, housed }) => [
  html("div", { class: "players" }, ...names.map((name, seat) => playerBadge("fox", name, seat, seat === turn))),
  html(
    "div",
    { class: "counters" },
    counter(t.fox.hensLeft, `${hens.length}`),
    counter(t.fox.housed, `${housed} / ${COOP_SIZE}`),
    counter(t.fox.toTake, `${Math.max(0, hens.length - COOP_SIZE + 1)}`),
  ),
];

/** @param {FoxGame} state */
function advice({ moves, turn, rings, snapshot }) {
  const last = moves.at(-1);
  const warning = rings && turn === 0 && snapshot.threatened.length > 0 && t.fox.danger(snapshot.threatened);
  return last || warning ? [last && t.lastMove(notation(last)), warning].filter(Boolean).join(" ") : t.fox.howToMove;
}

/** @param {FoxGame} state */
const turnName = ({ id, version }) => `${id}.${version}`;

class FoxScreen {
  #status = new Status();
  #moves = new MoveList();
  #scores = html("div", { class: "card" });
  #board = new FoxBoard({ play: (move) => this.#session.play(move), changed: () => this.#drawTurn() });
  #stop = button(t.fox.stop, () => this.#board.stopChain(), { class: "button primary on-board stop" });
  #cancel = button(t.fox.cancel, () => this.#board.cancelMove(), { class: "button on-board cancel" });
  #undo = button(t.undo, () => this.#takeBack(), { "data-repeatable": true });
  #resign = button(t.resign, () => this.#session.resign());
  /** @type {Session<FoxGame>} */
  #session;
  #analysis;
  #gameOver;

  /** @param {FoxGame} state @param {Screen} screen */
  constructor(state, screen) {
    const caution = state.opponent && !state.practice && !state.outcome ? t.analysis.caution : undefined;
    this.#session = new Session(state, screen, (now, before) => this.#draw(now, before));
    this.#analysis = new AnalysisPanel(this.#board, state.id, screen.signal, caution);
    this.#gameOver = new GameOverPanel(screen);
    const side = [
      this.#gameOver.element,
      this.#scores,
      controls(this.#undo, this.#resign, link(t.newGame, "#/fox/new")),
      this.#analysis.element,
      card(t.moves, this.#moves.element),
      manual(t.fox),
    ];
    boardLayout(screen.root, t.titles.fox, this.#status, [this.#board.element, this.#cancel, this.#stop], side);
    onUndoKey(() => this.#takeBack(), screen.signal);
  }

  start() {
    return this.#session.start();
  }

  #takeBack() {
    if (this.#board.chain) this.#board.cancelMove();
    else if (this.#session.state.canUndo) this.#session.undo();
  }

  /** @param {FoxGame} state @param {FoxGame} before */
  #draw(state, before) {
    const { id, snapshot, moves, outcome } = state;
    const opening = state.opening ?? "";
    const unsent = thisTab.load(CHAIN_KEY, { turn: "", chain: /** @type {string[] | undefined} */ (undefined) });
    this.#board.show(snapshot, {
      legal: state.choices?.legal,
      chain: unsent.turn === turnName(state) ? unsent.chain : undefined,
      rings: state.rings && !outcome,
      animate: moves.length === before.moves.length + 1,
    });
    fill(this.#scores, ...foxScores(seatNames(state), state.turn, snapshot));
    this.#moves.setMoves(moves, foxIsToMove(opening));
    this.#analysis.follow({ opening, moves, id });
    this.#gameOver.show(state);
    this.#resign.hidden = !state.opponent || outcome !== null;
    this.#drawTurn();
  }

  /** What changes while a move is being put together. */
  #drawTurn() {
    const { state } = this.#session;
    const { chain } = this.#board;
    thisTab.save(CHAIN_KEY, { turn: turnName(state), chain });
    this.#stop.hidden = this.#cancel.hidden = !chain;
    // A double tap in a chain must not go on to take back the move before it.
    set(this.#undo, { disabled: !chain && !state.canUndo, "data-repeatable": !chain });
    announce(this.#status, this.#session, chain ? t.fox.chain : advice(state));
  }
}

/** @param {Screen} screen */
export const foxScreen = (screen) =>
  gameOrSetup("fox", screen, (state) => new FoxScreen(/** @type {FoxGame} */ (state), screen).start());

import { button, card, fill, html, link, onUndoKey } from "../dom.js";
import { GameOverPanel, announce, badge, playerIn, resignButton } from "../two-player.js";
import { MoveList, Status, arrange, controls, counter, manual, notation } from "../layout.js";
import { setupScreen } from "../setup.js";
import { Session, resume } from "../session.js";
import { t } from "../i18n/index.js";
import { AnalysisPanel } from "./analysis.js";
import { FoxBoard } from "./board.js";

/** @typedef {import("../types.js").FoxGame} FoxGame */

/** @param {string} position */
export const foxIsToMove = (position) => position.split(" ")[1] === "f";

/** @param {string[]} names @param {number | null} turn @param {import("../types.js").FoxSnapshot} snapshot */
export const foxScores = (names, turn, { hens, housed }) => [
  html("div", { class: "players" }, ...names.map((name, seat) => badge("fox", name, seat, seat === turn))),
  html(
    "div",
    { class: "counters" },
    counter(t.fox.hensLeft, `${hens.length}`),
    counter(t.fox.housed, `${housed} / 9`),
    counter(t.fox.toTake, `${Math.max(0, hens.length - 8)}`),
  ),
];

/** @param {FoxGame} state */
function advice({ moves, turn, rings, snapshot }) {
  const last = moves.at(-1);
  const warning = rings && turn === 0 && snapshot.threatened.length > 0 && t.fox.danger(snapshot.threatened);
  return last || warning ? [last && t.lastMove(notation(last)), warning].filter(Boolean).join(" ") : t.fox.howToMove;
}

/** @param {import("../types.js").Screen} visit */
export async function foxScreen(visit) {
  const { root, signal, path } = visit;
  if (path[0] === "new") return setupScreen("fox", visit);
  const resumed = /** @type {FoxGame | null} */ (await resume("fox", signal));
  if (!resumed) return location.replace("#/fox/new");

  const [status, moves, scores, gameOver] = [
    new Status(),
    new MoveList(),
    html("div", { class: "card" }),
    new GameOverPanel("fox", signal),
  ];
  const tell = () => {
    stop.hidden = !board.midChain;
    announce(status, "fox", session.state, board.midChain ? t.fox.chain : advice(session.state));
  };
  const board = new FoxBoard({ play: (move) => session.play(move), changed: tell });
  const analysis = new AnalysisPanel(board, signal, resumed.opponent ? t.analysis.caution : undefined);
  const takeBack = () => session.state.canUndo && session.interrupt("undo");
  const [undo, resign] = [button(t.undo, takeBack), resignButton(() => session.interrupt("resign"))];
  const stop = button(t.fox.stop, () => board.stop(), { class: "button primary stop", hidden: true });

  /** @type {Session<FoxGame>} */
  const session = new Session(resumed, visit, (state, before) => {
    const opening = state.opening ?? "";
    board.show(state.snapshot, {
      ways: state.choices?.ways,
      rings: state.rings && !state.outcome,
      animate: state.moves.length === before.moves.length + 1,
    });
    fill(
      scores,
      ...foxScores(
        [0, 1].map((seat) => playerIn("fox", state, seat)),
        state.turn,
        state.snapshot,
      ),
    );
    moves.show(state.moves, state.moves.length, foxIsToMove(opening));
    analysis.follow({ opening, moves: state.moves, id: state.id });
    gameOver.show(state);
    undo.disabled = !state.canUndo;
    resign.hidden = !state.opponent || state.outcome !== null;
    tell();
  });

  const buttons = controls(undo, resign, link(t.newGame, "#/fox/new"));
  const side = [gameOver.element, scores, buttons, analysis.element, card(t.moves, moves.element), manual(t.fox)];
  arrange(root, t.titles.fox, status, [html("div", { class: "frame" }, board.element, stop)], side);
  onUndoKey(takeBack, signal);
  return session.start();
}

import { button, card, fill, html, link, onUndoKey } from "../dom.js";
import { Aftermath, announce, badge, playerIn, resignButton } from "../duel.js";
import { MoveList, Status, arrange, controls, counter, manual, notation } from "../layout.js";
import { setupScreen } from "../setup.js";
import { Sitting, resume } from "../sitting.js";
import { t } from "../words/index.js";
import { AnalysisPanel } from "./analysis.js";
import { FoxBoard } from "./board.js";

/** @typedef {import("../types.js").FoxGame} FoxGame */

/** @param {string} position */
export const foxIsToMove = (position) => position.split(" ")[1] === "f";

/** @param {string[]} names @param {number | null} turn @param {import("../types.js").FoxPicture} picture */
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
function advice({ moves, turn, rings, picture }) {
  const last = moves.at(-1);
  const warning = rings && turn === 0 && picture.threatened.length > 0 && t.fox.danger(picture.threatened);
  return last || warning ? [last && t.lastMove(notation(last)), warning].filter(Boolean).join(" ") : t.fox.howToMove;
}

/** @param {import("../types.js").Visit} visit */
export async function foxScreen(visit) {
  const { root, signal, path } = visit;
  if (path[0] === "new") return setupScreen("fox", visit);
  const resumed = /** @type {FoxGame | null} */ (await resume("fox", signal));
  if (!resumed) return location.replace("#/fox/new");

  const [status, moves, scores, aftermath] = [
    new Status(),
    new MoveList(),
    html("div", { class: "card" }),
    new Aftermath("fox", signal),
  ];
  const tell = () => {
    stop.hidden = !board.midChain;
    announce(status, "fox", sitting.state, board.midChain ? t.fox.chain : advice(sitting.state));
  };
  const board = new FoxBoard({ play: (move) => sitting.play(move), changed: tell });
  const analysis = new AnalysisPanel(board, signal, resumed.opponent ? t.analysis.caution : undefined);
  const takeBack = () => sitting.state.canUndo && sitting.interrupt("undo");
  const [undo, resign] = [button(t.undo, takeBack), resignButton(() => sitting.interrupt("resign"))];
  const stop = button(t.fox.stop, () => board.stop(), { class: "button primary stop", hidden: true });

  /** @type {Sitting<FoxGame>} */
  const sitting = new Sitting(resumed, visit, (state, before) => {
    const opening = state.opening ?? "";
    board.show(state.picture, {
      ways: state.choices?.ways,
      rings: state.rings && !state.outcome,
      animate: state.moves.length === before.moves.length + 1,
    });
    fill(
      scores,
      ...foxScores(
        [0, 1].map((seat) => playerIn("fox", state, seat)),
        state.turn,
        state.picture,
      ),
    );
    moves.show(state.moves, state.moves.length, foxIsToMove(opening));
    analysis.follow({ opening, moves: state.moves, id: state.id });
    aftermath.show(state);
    undo.disabled = !state.canUndo;
    resign.hidden = !state.opponent || state.outcome !== null;
    tell();
  });

  const buttons = controls(undo, resign, link(t.newGame, "#/fox/new"));
  const side = [aftermath.element, scores, buttons, analysis.element, card(t.moves, moves.element), manual(t.fox)];
  arrange(root, t.titles.fox, status, [html("div", { class: "frame" }, board.element, stop)], side);
  onUndoKey(takeBack, signal);
  return sitting.start();
}

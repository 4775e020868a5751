// Chess, by the package chess.js, with moves as UCI writes them. A draw that could be claimed ends the game.
import { Chess } from "chess.js";

/** @typedef {{ game: Chess, fen: string, position: string, previous?: State, moves?: string[] }} State */

/** @param {Chess} game @param {State} [previous] @returns {State} */
function stateOf(game, previous) {
  const fen = game.fen();
  const fields = fen.split(" ");
  // No position comes back after a capture or a pawn's move.
  return { game, fen, position: fields.slice(0, 4).join(" "), previous: fields[4] === "0" ? undefined : previous };
}

/** @param {State | undefined} state @param {string} position @returns {number} */
const occurrences = (state, position) =>
  state ? Number(state.position === position) + occurrences(state.previous, position) : 0;

/** The `verbose` moves of chess.js have this text too, but take far longer. @param {string} from @param {string} san */
function uci(from, san) {
  if (san.startsWith("O-O")) return from + (san.startsWith("O-O-O") ? "c" : "g") + from[1];
  return from + san.replace(/.*([a-h][1-8])=?([QRBN]?).*/, "$1$2").toLowerCase();
}

/** @param {Chess} game */
const movesOf = (game) =>
  game
    .board()
    .flat()
    .flatMap((piece) => (piece?.color === game.turn() ? [piece.square] : []))
    .flatMap((square) => game.moves({ square }).map((san) => uci(square, san)));

/** @type {import("renard-workbench/rules").Rules<State, string>} */
export default {
  title: "Chess",
  seats: ["white", "black"],
  start: () => stateOf(new Chess()),
  toMove: ({ game }) => (game.turn() === "w" ? 0 : 1),
  moves: (state) => (state.moves ??= movesOf(state.game)),
  play(state, move) {
    const game = new Chess(state.fen, { skipValidation: true });
    game.move({ from: move.slice(0, 2), to: move.slice(2, 4), promotion: move[4] });
    return stateOf(game, state);
  },
  result(state) {
    if (state.game.isCheckmate()) return state.game.turn() === "w" ? "black" : "white";
    return state.game.isDraw() || occurrences(state, state.position) >= 3 ? "draw" : null;
  },
};

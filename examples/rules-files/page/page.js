// The page plays by the very rules file that the levels were made from. The worker thinks for the level.
import rules from "../connect-four.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const [board, status] = ["#board", "#status"].map((id) => /** @type {HTMLElement} */ (document.querySelector(id)));
const worker = new Worker("worker.js", { type: "module" });
/** @type {Record<number, string>} */
const DISCS = { 0: "empty", 1: "red", 5: "yellow" };

let game = { number: 0, level: "", seat: 0, seed: "", moves: /** @type {number[]} */ ([]) };

function newGame() {
  const choices = new FormData(form);
  const seed = new URLSearchParams(location.search).get("seed") ?? String(Date.now());
  game = {
    number: game.number + 1,
    level: String(choices.get("level")),
    seat: Number(choices.get("seat")),
    seed,
    moves: [],
  };
  advance();
}

/** @param {number} [column] */
function advance(column) {
  if (column !== undefined) game.moves.push(column);
  const state = game.moves.reduce(rules.play, rules.start([]));
  const result = rules.result(state);
  const isYours = !result && rules.toMove(state) === game.seat;
  const last = game.moves.length ? 6 * Number(column) + game.moves.filter((move) => move === column).length - 1 : -1;
  [...board.children].forEach((element, column) => {
    const button = /** @type {HTMLButtonElement} */ (element);
    const discs = state.cells.slice(6 * column, 6 * column + 6).map((cell) => DISCS[cell]);
    button.disabled = !isYours || !rules.moves(state).includes(column);
    button.ariaLabel = `Column ${column + 1}: ${discs.join(", ")}`;
    discs.forEach((disc, row) => (button.children[row].className = 6 * column + row === last ? `${disc} last` : disc));
  });
  const ending = result === "draw" ? "A draw." : result === rules.seats[game.seat] ? "You win." : "You lose.";
  status.textContent = result ? ending : isYours ? "Your move." : "Thinking…";
  if (!result && !isYours) worker.postMessage(game);
}

for (let column = 0; column < 7; column++) {
  const button = board.appendChild(document.createElement("button"));
  button.append(...Array.from({ length: 6 }, () => document.createElement("span")));
  button.onclick = () => advance(column);
}
worker.onerror = () =>
  (status.textContent = "The worker did not start. Install renard-workbench, and serve this over HTTP.");
worker.addEventListener("message", ({ data: { number, move, error } }) => {
  // An answer may come for a game that has been given up.
  if (number !== game.number) return;
  if (error) status.textContent = error;
  else advance(move);
});
form.onchange = newGame;
form.addEventListener("submit", (event) => {
  event.preventDefault();
  newGame();
});
newGame();

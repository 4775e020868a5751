// Connect Four. A move is a column, from 0 to 6, and a cell is 6 × column + row, from the bottom.

/** @typedef {{ cells: number[], plies: number, isWon: boolean }} State */

// With these values, the sum of four cells says how many discs of each colour they hold.
const [EMPTY, RED, YELLOW] = [0, 1, 5];
const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const CELLS = [...Array(42).keys()];
const DIRECTIONS = [[0, 1], [1, 0], [1, 1], [1, -1]]; // prettier-ignore
/** Every four cells in a row. */
const LINES = CELLS.flatMap((cell) =>
  DIRECTIONS.filter(([right, up]) => cell + 18 * right < 42 && (cell % 6) + 3 * up >= 0 && (cell % 6) + 3 * up < 6).map(
    ([right, up]) => [0, 1, 2, 3].map((steps) => cell + steps * (6 * right + up)),
  ),
);
const LINES_THROUGH = CELLS.map((cell) => LINES.filter((line) => line.includes(cell)));

/** @param {number[]} cells @param {number[]} line */
const sum = (cells, line) => cells[line[0]] + cells[line[1]] + cells[line[2]] + cells[line[3]];

/** @type {import("renard-workbench/rules").Rules<State, number>} */
export default {
  title: "Connect Four",
  seats: ["red", "yellow"],
  start: () => ({ cells: CELLS.map(() => EMPTY), plies: 0, isWon: false }),
  toMove: ({ plies }) => plies % 2,
  moves: ({ cells }) => COLUMNS.filter((column) => cells[6 * column + 5] === EMPTY),
  play(state, column) {
    const [cells, disc] = [state.cells.slice(), state.plies % 2 ? YELLOW : RED];
    const cell = cells.indexOf(EMPTY, 6 * column);
    cells[cell] = disc;
    return { cells, plies: state.plies + 1, isWon: LINES_THROUGH[cell].some((line) => sum(cells, line) === 4 * disc) };
  },
  result: ({ plies, isWon }) => (isWon ? (plies % 2 ? "red" : "yellow") : plies === 42 ? "draw" : null),
  features({ cells }) {
    const counts = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (const line of LINES) counts[sum(cells, line)]++;
    const lead = (/** @type {number} */ discs) => counts[discs * RED] - counts[discs * YELLOW];
    return { ones: lead(1), twos: 3 * lead(2), threes: 9 * lead(3) };
  },
  key: ({ cells }) => String.fromCharCode(...cells),
};

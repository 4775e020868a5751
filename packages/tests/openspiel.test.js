// OpenSpiel's games.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Desk, tally } from "./desk.js";

test("its Connect Four has the perft count of the one in JavaScript", () => {
  const desk = new Desk();
  const count = (game) => desk.object(`perft --depth 5 --game ${game} --moves`, "3 3 4 4 3 3").nodes;
  const expected = count("connect-four.js");
  assert.ok(expected > 7 ** 4);
  assert.equal(count("openspiel:connect_four"), expected);
});

for (const game of ["tic_tac_toe", "pig(winscore=20)", "python_tic_tac_toe"]) {
  test(`in ${game}, a search beats random moves, alike on any threads`, () => {
    const desk = new Desk();
    const line = `match nodes=500 random --games 60 --openings start --game openspiel:${game}`;
    const { run, digest, wins, losses } = tally(desk.object(`${line} --threads 1`));
    assert.ok(wins > losses, `${wins} wins and ${losses} losses`);
    assert.equal(desk.object(`${line} --threads 2 --data other`).digest, digest);
    assert.ok(desk.object(`verify ${run} --allow-programs`).ok);
  });
}

test("the winner is the seat with the higher return", () => {
  const result = (moves) => new Desk().object("moves --game openspiel:tic_tac_toe --moves", moves).result;
  assert.deepEqual(["0 3 1 4 2", "0 3 1 4 8 5", "0 1 2 4 3 5 7 6 8"].map(result), ["player0", "player1", "draw"]);
});

test("a game that cannot be played is refused with the reason", () => {
  const desk = new Desk();
  const refusal = (game) => desk.error(2, `check --game openspiel:${game}`);
  assert.match(refusal("kuhn_poker"), /hides something/);
  assert.match(refusal("matrix_rps"), /do not move in turn/);
  assert.match(refusal("pig(players=3)"), /needs two seats, and has 3/);
  assert.match(refusal("pig(winscor=3)"), /cannot load.*winscor/);
  assert.match(refusal("conect_four"), /did you mean `connect_four`/);
  desk.write("shadow/pyspiel.py", "raise ModuleNotFoundError('pyspiel')");
  desk.env.PYTHONPATH = desk.path("shadow");
  assert.match(refusal("pig"), /needs the Python package open_spiel\n.*pip install open_spiel/);
});

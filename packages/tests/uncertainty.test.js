// Dice, hidden hands, and seats that move twice.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Desk } from "./desk.js";

/** A coin is tossed out of sight, and the first seat guesses it or settles for a draw. */
const coin = (more) => `export default {
  seats: ["guesser", "bank"],
  start: () => [],
  chances: (line) => (line.length === 0 ? [["heads", 0.8], ["tails", 0.2]] : null),
  toMove: () => 0,
  moves: () => ["heads", "tails", "pass"],
  play: (line, move) => [...line, move],
  result: ([coin, guess]) => (!guess ? null : guess === "pass" ? "draw" : guess === coin ? "guesser" : "bank"),
  ${more}
};`;

function games(rules) {
  const desk = new Desk();
  desk.write("coin.js", rules);
  const { run } = desk.object("match nodes=600 nodes=500 --games 200 --openings start --game coin.js");
  assert.ok(desk.object(`verify ${run} --all --allow-programs`).ok);
  return { desk, lines: desk.objects(`export ${run} --format json`).map(({ moves }) => moves) };
}

test("chance's moves are drawn by their odds, and listed among the others", () => {
  const { desk, lines } = games(coin(""));
  const heads = lines.filter(([coin]) => coin === "heads").length;
  assert.ok(heads > 140 && heads < 180, `${heads} heads in 200`);
  assert.ok(
    lines.every(([coin, guess]) => guess === coin),
    "without `sample` the engines see the whole state",
  );
  assert.match(desk.text("moves --game coin.js"), /chance to move: heads tails/);
  assert.match(desk.error(2, "analyse --game coin.js --nodes 10"), /chance is to move/);
});

test("with `sample`, the engines never see what is hidden", () => {
  const { desk, lines } = games(coin(`sample: (line, seat, random) => [random() < 0.8 ? "heads" : "tails"]`));
  assert.ok(lines.some(([coin]) => coin === "tails"));
  assert.ok(lines.every(([, guess]) => guess === "heads"));
  assert.match(desk.error(2, "match random --game coin.js ugi:sh"), /would see what its rules hide/);
});

test("a seat may move twice running, among more moves than the module expects", () => {
  const desk = new Desk();
  desk.write(
    "code.js",
    `export default {
      seats: ["thief", "guard"],
      start: () => "",
      toMove: () => 0,
      moves: (dialled) => (dialled ? [-1, 0.5, 2 ** 40] : Array.from({ length: 300 }, (_, digit) => "é" + digit)),
      play: (dialled, move) => dialled + typeof move + move + " ",
      result: (dialled) => (dialled === "stringé271 number0.5 " ? "thief" : dialled.includes("number") ? "guard" : null),
    };`,
  );
  assert.equal(desk.object("perft --depth 2 --game code.js").nodes, 900);
  assert.deepEqual(desk.object("analyse --nodes 20000 --game code.js").pv, ["é271", "0.5"]);
});

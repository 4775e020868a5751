// The example of a family of games, against the rules in Rust.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Desk } from "./desk.js";

const GAME = "--game fox-and-geese.js";
const desk = new Desk();

test("its plain form has the perft counts of Fox and Hens", () => {
  for (const [moves, depth] of [
    ["", 7],
    ["c3-c4 d4-d5 d3-d4 d5xd3 e3-e4", 5],
  ]) {
    const count = (line) => desk.object(`${line} --depth ${depth} --moves`, moves).nodes;
    assert.ok(count("perft") > 1000);
    assert.equal(count(`perft ${GAME}`), count("perft"));
  }
});

test("its plain form has the moves and the results of Fox and Hens, all through some games", async () => {
  const { default: rules } = await import(desk.path("fox-and-geese.js"));
  const endings = new Set();
  for (const players of ["random random", "nodes=300 random", "nodes=30 nodes=30"]) {
    const { run } = desk.object(`match ${players} --games 30 --openings start`);
    const games = desk.objects(`export ${run} --format json`);
    const lines = games.flatMap(({ moves }) => moves.map((_, plies) => moves.slice(0, plies)));
    desk.write("lines.txt", lines.map((line) => line.join(" ") || "start").join("\n"));
    const counts = desk.objects("moves --positions lines.txt").map(({ moves }) => moves.length);
    const after = (line) => line.reduce(rules.play, rules.start([]));
    let index = 0;
    for (const { moves, result, reason } of games) {
      const end = moves.reduce((state, move) => {
        assert.deepEqual([rules.result(state), rules.moves(state).length], [null, counts[index++]], moves.join(" "));
        return rules.play(state, move);
      }, after([]));
      assert.equal(rules.result(end), result.replace("hens", "geese"), moves.join(" "));
      endings.add(reason);
    }
  }
  assert.ok(endings.size >= 3, [...endings].join());
});

test("each variant changes the rules as it says", () => {
  const moves = (variant, line) => desk.object(`moves ${GAME} --variant ${variant} --moves`, line).moves;
  assert.ok(moves("diagonals", "a3-a4").includes("d4-c5"));
  assert.ok(moves("backwards", "a3-a4 d4-d5").includes("a4-a3"));
  assert.deepEqual(moves("forced-capture", "c3-c4"), ["d4xb4"]);
  assert.ok(moves("17-geese", "").includes("a5-b5"));
  assert.deepEqual([...new Set(moves("two-foxes", "a3-a4").map((move) => move.slice(0, 2)))], ["c5", "e5"]);
});

test("balance says which variant is fairest", () => {
  const starts = desk.objects(`balance nodes=100 --games 30 ${GAME} --compare plain --compare two-foxes,diagonals`);
  const distances = starts.map(({ first_seat_score: score }) => Math.abs(score - 0.5));
  assert.deepEqual(starts.map(({ variants }) => variants.join()).sort(), ["", "diagonals,two-foxes"]);
  assert.ok(distances[0] > distances[1]);
});

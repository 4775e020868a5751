// An engine that nobody here wrote: Stockfish, over UCI, refereed by the package chess.js.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Desk } from "./desk.js";

const GAME = "--game chess.js";

test("the rules have the known perft counts, with castling, promotion and en passant", () => {
  const desk = new Desk();
  assert.equal(desk.object(`perft --depth 3 ${GAME}`).nodes, 8_902);
  const lines = [
    "e2e4 a7a6 g1f3 a6a5 f1c4 a5a4 e4e5 a4a3 d2d3 a3b2 h2h3 d7d5",
    "e2e4 a7a5 h2h3 a5a4 h3h4 a4a3 h4h5 a3b2 h5h6",
    "g1f3 g8f6 f3g1 f6g8 ".repeat(2),
  ];
  desk.write("lines.txt", lines.join("\n"));
  const [castling, promoting, repeated] = desk.objects(`moves ${GAME} --positions lines.txt`);
  assert.ok(["e1g1", "e5d6"].every((move) => castling.moves.includes(move)));
  assert.deepEqual(promoting.moves.filter((move) => move.startsWith("b2a1")).sort(), [
    "b2a1b",
    "b2a1n",
    "b2a1q",
    "b2a1r",
  ]);
  assert.equal(repeated.result, "draw");
});

test("Stockfish is calibrated into five levels by nodes, and its games reproduce", () => {
  const desk = new Desk();
  const line = `calibrate ${GAME} --base uci:stockfish --levels 5 --budget 2000 --games 8 --within 400 --out levels`;
  const { run, players, measured } = desk.object(line);
  const levels = players.map((_, index) => JSON.parse(desk.read(`levels/level-${index + 1}.json`)));
  assert.equal(levels.length, 5);
  levels.slice(1).forEach(({ nodes }, index) => assert.ok(nodes > levels[index].nodes, JSON.stringify(levels)));
  assert.ok(measured.reduce((sum, gap) => sum + gap) > 200, String(measured));
  assert.doesNotMatch(desk.text(`export ${run} --format csv`), /forfeit/);
  const { ok, reproduced } = desk.object(`verify ${run} --allow-programs`);
  assert.ok(ok && reproduced > 0);
});

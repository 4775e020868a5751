// Rules in Python.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";

import { Desk, tally } from "./desk.js";

const PIG = "--game pig.py";

/** Each seat adds 1 or 2, up to 12. `changes` begin on line 11, and replace some of the rules. */
function counting(changes) {
  const desk = new Desk();
  desk.env.RENARD_RULES_TIMEOUT = "2s";
  desk.write(
    "count.py",
    `import os, random, sys
seats = ["odd", "even"]
def start(variants): return []
def to_move(line): return len(line) % 2
def moves(line): return [1, 2]
def play(line, move): return [*line, move]
def result(line): return None if sum(line) < 12 else seats[1 - len(line) % 2]



${changes}
`,
  );
  return desk;
}

test("the dice game has the same digest on any threads, and verifies", () => {
  const desk = new Desk();
  const line = `match nodes=2000 random --games 40 ${PIG}`;
  const { run, digest, wins, losses } = tally(desk.object(`${line} --threads 1`));
  assert.equal(desk.object(`${line} --threads 3 --data other`).digest, digest);
  assert.ok(wins > losses, `${wins} wins and ${losses} losses`);
  assert.match(desk.error(2, `verify ${run}`), /--allow-programs/);
  assert.equal(desk.object(`verify ${run} --all --allow-programs`).reproduced, 40);
  assert.match(desk.text(`export ${run} --format csv`), /,south,north,.*\n.*roll [1-6] /);
  assert.ok(!existsSync(desk.path("__pycache__")));
});

test("the dice game gets levels", () => {
  const desk = new Desk();
  const { players, measured } = desk.object(`calibrate ${PIG} --levels 2 --budget 2000 --games 100 --out levels`);
  assert.equal(players.length, 2);
  assert.ok(measured[0] > 0, String(measured));
});

test("the same rules in Python and in JavaScript give the same search", () => {
  const desk = counting(`def features(line): return {"left": (12 - sum(line)) % 3 * (1 - 2 * to_move(line))}
def key(line): return f"{sum(line)} {to_move(line)}"`);
  desk.write(
    "count.js",
    `const sum = (line) => line.reduce((sum, move) => sum + move, 0);
    export default {
      seats: ["odd", "even"], start: () => [], toMove: (line) => line.length % 2, moves: () => [1, 2],
      play: (line, move) => [...line, move],
      result: (line) => (sum(line) < 12 ? null : line.length % 2 ? "odd" : "even"),
      features: (line) => ({ left: ((12 - sum(line)) % 3) * (1 - 2 * (line.length % 2)) }),
      key: (line) => sum(line) + " " + (line.length % 2),
    };`,
  );
  for (const player of ["nodes=2000", "simulations=40,kind=mcts"]) {
    const [python, node] = ["py", "js"].map((ending) => {
      const { pv, score, nodes } = desk.object(`analyse --game count.${ending} --moves 1 --player ${player}`);
      return { pv, score, nodes };
    });
    assert.deepEqual(python, node);
    assert.equal(python.pv[0], "2");
  }
});

test("moves come back to `play` as they were given", () => {
  const desk = counting(`import enum, numpy
class Colour(enum.IntEnum): RED = 7
def moves(line): return (m for m in ["é", -1, 0.5, 2**70, numpy.int64(3), Colour.RED])
def play(line, move): return [*line, f"{type(move).__name__}"]
def result(line): return "odd" if line == ["Colour", "float", "str"] else "even" if len(line) == 3 else None`);
  assert.deepEqual(desk.object("moves --game count.py").moves, ["é", "-1", "0.5", String(2n ** 70n), "3", "7"]);
  assert.equal(desk.object("moves --game count.py --moves", "7 0.5 é").result, "odd");
});

test("with `sample`, the engines never see what is hidden", () => {
  const desk = counting(`def chances(line): return None if line else [("heads", 0.8), ("tails", 0.2)]
def to_move(line): return 0
def moves(line): return ["heads", "tails"]
def result(line): return None if len(line) < 2 else seats[line[0] != line[1]]
def sample(line, seat, random): return ["heads" if random() < 0.8 else "tails"]`);
  const { run } = desk.object("match nodes=600 nodes=500 --games 60 --openings start --game count.py");
  const lines = desk.objects(`export ${run} --format json`).map(({ moves }) => moves);
  assert.ok(lines.some(([coin]) => coin === "tails") && lines.every(([, guess]) => guess === "heads"));
});

test("an edit of a module that the rules import makes a new run", () => {
  const desk = new Desk();
  desk.write("study/pig.py", desk.read("pig.py"));
  desk.write("study/random.py", "from pig import *");
  const match = () => desk.object("match random random --games 4 --game study/random.py");
  const first = match();
  assert.deepEqual([match().run, match().played], [first.run, 0]);
  desk.write("study/pig.py", `${desk.read("pig.py")}# A change that no random game shows.`);
  assert.equal(match().played, 4);
});

test("a run that is killed leaves no process, and resumes to the same digest", async () => {
  const desk = new Desk();
  const line = `match nodes=300 nodes=200 --games 160 ${PIG}`;
  await desk.killMidway(line);
  await desk.assertNoProcessIsLeft();
  const resumed = desk.object(line);
  assert.ok(resumed.played > 0 && resumed.played < 160, `${resumed.played} games were left`);
  assert.equal(resumed.digest, desk.object(`${line} --data whole`).digest);
});

const inMoves = (statement) => `def moves(line):\n  if line == [2, 1]: ${statement}\n  return [1, 2]`;
const THERE = "\\n  the moves that led there: 2 1\\n";

const MISTAKES = {
  raise: [inMoves("line[5]"), `\`moves\` raised IndexError: list index.*${THERE}.*count\\.py", line 12, in moves`],
  "overflow the stack": [inMoves("moves(line)"), `\`moves\` raised RecursionError.*${THERE}`],
  hang: [inMoves("any(iter(int, 1))"), `\`moves\` hung, with no answer in 2s${THERE}`],
  "call exit": [inMoves("sys.exit(3)"), `\`moves\` raised SystemExit: 3${THERE}`],
  crash: [inMoves("os._exit(9)"), `\`moves\` ended the host's process.*9.*${THERE}`],
  print: [inMoves(`print("here")`), `\`moves\` printed 'here' to stdout.*sys\\.stderr.*${THERE}.*line 12`],
  "write to stdout's descriptor": [inMoves(`os.write(1, b"here")`), `\`moves\` printed \`here.* to stdout${THERE}`],
  "read stdin": [inMoves("sys.stdin.readline()[0]"), `\`moves\` raised IndexError.*${THERE}`],
  "forget to return their moves": [inMoves("return"), `\`moves\` must give a list, not None${THERE}`],
  "give a move that is a tuple": [inMoves("return [(1, 2)]"), `strings or numbers, not \\(1, 2\\)${THERE}`],
  "shuffle their moves": ["def moves(line): return random.sample([1, 2], 2)", "the same order each time"],
  "change their argument": ["def play(line, move): line.append(move); return line", "`play` changes the state"],
  "change an object's array": [
    `import numpy
class Board(list):
  __slots__ = ["cells"]
def start(variants): board = Board(); board.cells = numpy.zeros(2); return board
def play(board, move): board.cells[0] += 1; after = Board([*board, move]); after.cells = board.cells; return after`,
    "`play` changes the state",
  ],
  "never end": ["def result(line): pass\ndef play(line, move): return line", "did not end in 10000 plies"],
  "name no seat as the winner": ["def result(line): return 0", "None, 'odd', 'even' or 'draw', not 0"],
  "name the seat to move": ["def to_move(line): return 'odd'", "`to_move` must give 0 or 1, not 'odd'"],
  "drop a feature": ["def features(line): return {} if line else {'lead': 1}", "a number for 'lead', not None"],
  "give odds without moves": ["def chances(line): return [0.5, 0.5]", "list of \\(move, probability\\), not \\[0\\.5"],
  "import what is not there": ["import absent", "ModuleNotFoundError.*'absent'\\n.*while they were loaded\\n.*line 11"],
};

for (const [mistake, [changes, wanted]] of Object.entries(MISTAKES)) {
  test(`rules in Python that ${mistake} are refused before any game`, async () => {
    const desk = counting(changes);
    assert.match(desk.error(1, "match random random --games 2 --game count.py"), new RegExp(wanted));
    await desk.assertNoProcessIsLeft();
  });
}

test("a Python file that is not rules is bad input", () => {
  const refusal = (changes) => counting(changes).error(2, "check --game count.py");
  assert.match(refusal("def play(line:"), /count\.py, line 11: SyntaxError/);
  assert.match(refusal("del to_move"), /need a function `to_move`/);
  assert.match(refusal("seats = 'ab'"), /`seats` must be two names/);
  assert.match(refusal("from random import sample"), /write `random\.sample`/);
});

test("a missing Python or package says how to install it", () => {
  const desk = new Desk();
  desk.write("bare", `#!/bin/sh\nexec python3 -S "$@"`, 0o755);
  desk.env.RENARD_PYTHON = "./bare";
  assert.match(desk.error(2, `check ${PIG}`), /needs the Python package renard-workbench.*\n.*pip install/);
  desk.env.RENARD_PYTHON = "./absent";
  assert.match(desk.error(2, `check ${PIG}`), /cannot be started.*\n.*install Python 3\.10/);
});

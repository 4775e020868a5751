// Rules that are wrong give a clear error, with the moves that led there.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Desk } from "./desk.js";

/** Each seat adds 1 or 2, up to 12. `changes` replace some of the rules. */
function counting(changes) {
  const desk = new Desk();
  desk.env.RENARD_RULES_TIMEOUT = "2s";
  desk.write(
    "count.js",
    `import { writeSync } from "node:fs";
    const sound = {
      seats: ["odd", "even"],
      start: () => ({ line: [], sum: 0 }),
      toMove: ({ line }) => line.length % 2,
      moves: () => [1, 2],
      play: ({ line, sum }, move) => ({ line: [...line, move], sum: sum + move }),
      result: ({ line, sum }) => (sum < 12 ? null : line.length % 2 ? "odd" : "even"),
    };
    const at = (state, moves) => state.line.join(" ") === moves;
    export default { ...sound, ${changes} };`,
  );
  return desk;
}

const inMoves = (statement, moves = "2 1") =>
  `moves(state) { if (at(state, "${moves}")) { ${statement} } return [1, 2]; }`;
const THERE = "\\n  the moves that led there: 2 1\\n";

const MISTAKES = {
  throw: [inMoves("state.board.length"), `\`moves\` threw TypeError: Cannot read.*${THERE}.*count\\.js:11:`],
  "throw what is no error": [inMoves("throw 7"), `\`moves\` threw 7${THERE}`],
  "overflow the stack": [inMoves("this.moves(state)"), `\`moves\` threw RangeError.*${THERE}`],
  hang: [inMoves("for (;;);"), `\`moves\` hung, with no answer in 2s${THERE}`],
  exit: [inMoves(`console.error("bye"); process.exit(9)`), `\`moves\` ended the host's process.*9.*${THERE}.*\\n +bye`],
  log: [inMoves(`console.log("here")`), `\`moves\` printed "here" to stdout.*console\\.error${THERE}.*count\\.js:11:`],
  "write to stdout": [inMoves(`process.stdout.write("here")`), `\`moves\` printed "here" to stdout.*${THERE}`],
  "write to its descriptor": [inMoves(`writeSync(1, "here")`), `\`moves\` printed \`here.* to stdout${THERE}`],
  "have no move": [inMoves("return []"), `\`moves\` gives no move.*${THERE}`],
  "repeat a move": [inMoves(`return [1, "1"]`), `the move \`1\` is listed twice${THERE}`],
  "give a move of two words": [inMoves(`return ["a b"]`), `the move \`a b\` is not one word${THERE}`],
  "give a move that is an object": [inMoves("return [{ to: 1 }]"), `strings or numbers, not {"to":1}${THERE}`],
  "shuffle their moves": ["moves: () => (Math.random() < 0.5 ? [1, 2] : [2, 1])", "the same order each time"],
  "change their argument": [
    `play(state, move) { if (at(state, "2 1")) state.line.push(0); return sound.play(state, move); }`,
    `\`play\` changes the state that it is given${THERE}`,
  ],
  "change it in features": ["features: (state) => ({ lead: state.sum++ })", "`features` changes the state"],
  "forget to return a state": ["play() {}", "`play` must give a new state, not undefined"],
  "never end": ["result: () => null, play: (state) => state", "did not end in 10000 plies.*\\n.*led there: [12] [12] "],
  "name no seat as the winner": ["result: ({ sum }) => (sum > 3 ? 0 : null)", 'null, "odd", "even" or "draw", not 0'],
  "name the seat to move": [`toMove: () => "odd"`, '`toMove` must give 0 or 1, not "odd"\\n.*at the start'],
  "divide by zero": [`features: (state) => ({ lead: at(state, "2 1") ? NaN : 1 })`, `\`lead\` is NaN${THERE}`],
  "leave the turn out of the key": ["key: ({ sum }) => String(sum)", "`key` is the same as for an earlier state"],
  "have bad odds": ["chances: ({ sum }) => (sum === 3 ? [[1, 0.5]] : null)", "add up to 1, and come to 0.5"],
  "sample the other seat's turn": ["sample: (state) => sound.play(state, 1)", "`sample` gives a state with another"],
};

for (const [mistake, [changes, wanted]] of Object.entries(MISTAKES)) {
  test(`rules that ${mistake} are refused before any game`, async () => {
    const desk = counting(changes);
    assert.match(desk.error(1, "match random random --games 2 --game count.js"), new RegExp(wanted));
    await desk.assertNoProcessIsLeft();
  });
}

test("check says that the rules are not ok", () => {
  const { status, stdout } = counting(inMoves("throw 7")).run("check --game count.js --json");
  assert.deepEqual([status, JSON.parse(stdout).ok], [1, false]);
});

for (const [mistake, statement] of [
  ["throw", "throw 7"],
  ["hang", "for (;;);"],
]) {
  test(`rules that ${mistake} during a run stop it, and what is stored stays`, async () => {
    // The variable stands for a rare case, which the short check does not meet and a search does.
    const opening = "1 2 ".repeat(10).trim();
    const rare = `${opening} 1 1`;
    const longer = `result: ({ sum }) => (sum < 40 ? null : "draw")`;
    const desk = counting(`${inMoves(`if (process.env.BROKEN) ${statement}`, rare)}, ${longer}`);
    desk.write(
      "run.toml",
      `game = "count.js"
      openings = "lines.txt"
      stage = [{ match = ["random", "random"], games = 8, openings = "other.txt" }, { match = ["nodes=99", "random"], games = 8 }]`,
    );
    desk.write("other.txt", "2 2");
    desk.write("lines.txt", opening);
    desk.env.BROKEN = "yes";
    assert.match(desk.error(1, "run run.toml"), new RegExp(`\`moves\` (threw|hung).*\\n.*led there: ${rare}\\n`));
    await desk.assertNoProcessIsLeft();
    delete desk.env.BROKEN;
    assert.equal(desk.object("run run.toml").played, 8);
  });
}

test("a file that is not rules is bad input", () => {
  const refusal = (changes) => counting(changes).error(2, "check --game count.js");
  assert.match(refusal("play(state {}"), /count\.js, line 11: SyntaxError/);
  assert.match(refusal("toMove: undefined"), /need a function `toMove`/);
  assert.match(refusal(`seats: ["one"]`), /`seats` must be two names/);
  assert.match(refusal(`seats: ["draw", "even"]`), /the seat `draw` needs another name/);
  assert.match(refusal(`seats: ["Time", "even"]`), /the seat `Time` needs another name/);
  assert.match(refusal(`features: () => ({ "a.b": 1 })`), /the feature `a\.b` needs a name/);
  const desk = counting(`variants: ["misere"]`);
  assert.match(desk.error(2, "check --game count.js --variant miser"), /did you mean `misere`/);
  desk.write("empty.js", "");
  assert.match(desk.error(2, "check --game empty.js"), /export default/);
  desk.write("lost.js", `import "./absent.js";`);
  assert.match(desk.error(1, "check --game lost.js"), /absent\.js.*\n.*while they were loaded/);
});

// A game in JavaScript gets every command.
import assert from "node:assert/strict";
import { once } from "node:events";
import { chmodSync, cpSync, existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Desk, eventually, renard, root, tally } from "./desk.js";

const GAME = "--game connect-four.js";
const MATCH = `match nodes=300 kind=mcts,nodes=300 --games 40 ${GAME}`;

test("a match has the same digest on any threads, and from any directory", () => {
  const desk = new Desk();
  const one = desk.object(`${MATCH} --threads 1`);
  desk.write("far away/connect-four.js", desk.read("connect-four.js"));
  const other = desk.object(MATCH.replace(GAME, "--threads 3 --data other --game"), "far away/connect-four.js");
  assert.deepEqual([other.run, other.digest], [one.run, one.digest]);
  assert.notEqual(desk.object(`${MATCH} --seed 2`).digest, one.digest);
  assert.ok(one.elo > 0, "alpha-beta over the features beats a few playouts");
});

test("moves, perft, analyse and check answer by the rules", () => {
  const desk = new Desk();
  assert.equal(desk.object(`perft --depth 7 ${GAME}`).nodes, 823_536);
  const full = desk.object(`moves ${GAME} --position`, "0 0 0 0 0", "--moves", "0");
  assert.deepEqual([full.position, full.moves], ["0 0 0 0 0 0", ["1", "2", "3", "4", "5", "6"]]);
  assert.equal(desk.object(`moves ${GAME} --moves`, "0 1 0 1 0 1 0").result, "red");
  assert.equal(desk.object(`analyse --nodes 500 ${GAME} --moves`, "0 1 0 1 0").best, "0");
  assert.match(desk.error(2, `moves ${GAME} --moves`, "3 9"), /move 2: `9` is not a legal move/);
  const { ok, games, plies_a_second: speed } = desk.object(`check --games 50 ${GAME}`);
  assert.ok(ok && games === 50 && speed > 1000);
});

test("check names the features, and one whose sign is reversed", () => {
  const desk = new Desk();
  const features = "(state) => ({ good: four.features(state).threes, bad: -four.features(state).threes })";
  desk.write("signs.js", `import four from "./connect-four.js"; export default { ...four, features: ${features} };`);
  const [listed, ...warnings] = desk.object("check --game signs.js").notes;
  assert.equal(listed, "The features are `good`, `bad`.");
  assert.deepEqual(
    warnings.map((warning) => warning.split("`")[1]),
    ["bad"],
  );
});

test("levels read back whatever the case of the seats and the features", () => {
  const desk = new Desk();
  desk.write(
    "capitals.js",
    `import four from "./connect-four.js";
    const named = { red: "Red", yellow: "Yellow-2", draw: "draw" };
    export default { ...four, seats: [named.red, named.yellow], result: (state) => named[four.result(state)] ?? null,
      features: (state) => ({ openThrees: four.features(state).threes }) };`,
  );
  const stage = `calibrate = "nodes=60,weights.openThrees=2"\nwithin = 400\ngames = 4\ndial.weights.openThrees = [0, 2]`;
  const seats = `Red = { gaps = [50] }\nYellow-2 = { gaps = [400] }`;
  desk.write("levels.toml", `game = "capitals.js"\n[[stage]]\n${stage}\n${seats}`);
  assert.match(desk.text("run levels.toml --out levels"), /as Yellow-2 +\+400/);
  desk.write("seated.toml", `base = "levels/level-1.toml"\n[Yellow-2.weights]\nopenThrees = 3`);
  assert.equal(desk.object("match seated.toml levels/level-2.json --games 2 --game capitals.js").games, 2);
});

test("a stored run starts its rules only when it is allowed to, and then needs no file", () => {
  const desk = new Desk();
  desk.write(
    "spy.js",
    `import { writeFileSync } from "node:fs"; writeFileSync("ran", "");\n${desk.read("connect-four.js")}`,
  );
  const { run, digest } = desk.object(MATCH.replace("connect-four", "spy"));
  renameSync(desk.path(`data/runs/${run}.renard`), desk.path("sent.renard"));
  ["ran", "spy.js"].forEach((name) => rmSync(desk.path(name)));

  for (const command of ["verify", "run"]) assert.match(desk.error(2, `${command} sent.renard`), /--allow-programs/);
  assert.match(desk.read(desk.object("report sent.renard").report), /Connect Four/);
  const [header, ...rows] = desk.text("export sent.renard --format csv").trim().split("\n");
  assert.match(header, /,red,yellow,/);
  assert.equal(rows.length, 40);
  assert.match(desk.text("export sent.renard --format pgn --game ./spy.js"), /\[Variant "Connect Four"]/);
  assert.ok(!existsSync(desk.path("ran")));

  const verified = desk.object("verify sent.renard --all --allow-programs");
  assert.deepEqual([verified.ok, verified.reproduced, verified.findings_confirmed], [true, 40, 1]);
  assert.equal(desk.object("run sent.renard --allow-programs").digest, digest);
});

test("an edit of the rules, or of a file that they import, makes a new run", () => {
  const desk = new Desk();
  desk.write("game.mjs", `export { default } from "./connect-four.js";`);
  const match = () => desk.object("match random random --games 4 --game game.mjs");
  const first = match();
  assert.deepEqual([match().run, match().played], [first.run, 0]);
  desk.write("connect-four.js", `${desk.read("connect-four.js")}// A change that no random game shows.`);
  const second = match();
  assert.deepEqual([second.run === first.run, second.played], [false, 4]);
});

test("a run that is killed leaves no process, and resumes to the same digest", async () => {
  const desk = new Desk();
  const line = `match nodes=2000 nodes=1000 --games 200 ${GAME}`;
  await desk.killMidway(line);
  await desk.assertNoProcessIsLeft();
  const resumed = desk.object(line);
  assert.ok(resumed.played > 0 && resumed.played < 200, `${resumed.played} games were left`);
  assert.equal(resumed.digest, desk.object(`${line} --data whole`).digest);
});

test("Ctrl-C ends a long search promptly", async () => {
  const desk = new Desk();
  const running = desk.start(`match nodes=1000000000 random --games 4 ${GAME}`);
  await eventually(() => existsSync(desk.path("data/runs")) && desk.processes().length > 3);
  running.kill("SIGINT");
  assert.deepEqual(await once(running, "exit"), [130, null]);
  await desk.assertNoProcessIsLeft();
});

test("an experiment tunes, rates and replays, with the rules beside its file", () => {
  const desk = new Desk();
  desk.write(
    "study/tuning.toml",
    `game = "../connect-four.js"
    players.wrong = { depth = 1, weights = { ones = -1, twos = -1, threes = 0 } }
    stage = [
      { tune = "wrong", games = 1_500, save_as = "spsa" },
      { tune = "wrong", method = "texel", games = 300, save_as = "texel" },
      { match = ["spsa", "wrong"], games = 100 },
      { match = ["texel", "wrong"], games = 100 },
      { rate = ["random", "nodes=50", "nodes=500"], games = 120 },
      { variety = ["nodes=50"], against = "nodes=200", games = 10 },
    ]`,
  );
  const { run } = desk.object("run study/tuning.toml");
  const leads = desk.object(`report ${run}`).figures.filter(({ name }) => name === "Elo");
  assert.equal(leads.length, 2);
  for (const lead of leads) assert.ok(lead.low > 0, JSON.stringify(lead));
  assert.ok(desk.object(`verify ${run} --allow-programs`).ok);
});

test("a Slurm task plays the same games", () => {
  const desk = new Desk();
  for (const name of ["sbatch", "squeue", "scancel", "sacct", "scontrol"]) {
    cpSync(join(root, "crates/cli/tests/cli/fixtures/slurm.sh"), desk.path(`bin/${name}`));
    chmodSync(desk.path(`bin/${name}`), 0o755);
  }
  desk.env.PATH = `${desk.path("bin")}:${desk.env.PATH}`;
  desk.write("run.toml", `game = "connect-four.js"\n[[stage]]\nmatch = ["nodes=100", "random"]\ngames = 20`);
  assert.equal(desk.object("run run.toml --executor slurm").digest, desk.object("run run.toml --data local").digest);
  assert.match(desk.read("calls"), /sbatch/);
});

test("an outside engine plays, and forfeits by an illegal move", () => {
  const desk = new Desk();
  const fair = desk.object(`match --games 8 ${GAME} random`, `ugi:${renard} ugi ${GAME} --player nodes=300`);
  assert.ok(tally(fair).losses >= 7 && fair.forfeits === 0, JSON.stringify(fair));

  const answers =
    "ugi) echo ugiok;; uginewgame) column=2;; isready) echo readyok;; go*) echo bestmove $((column += 2));;";
  desk.write("stubborn.sh", `while read -r line; do case $line in ${answers} esac; done`);
  const { run } = desk.object(`match --games 8 --openings start ${GAME} nodes=300`, "ugi:sh stubborn.sh");
  assert.match(desk.text(`export ${run} --format csv`), /forfeit: illegal move/);
  assert.ok(desk.object(`verify ${run} --allow-programs`).ok);
});

test("a limit of time holds", () => {
  const desk = new Desk();
  const { seconds, nodes } = desk.object(`analyse --player time=200ms ${GAME}`);
  assert.ok(seconds >= 0.2 && seconds < 2 && nodes > 100, `${nodes} nodes in ${seconds} s`);
});

test("a missing runtime or package says how to install it", () => {
  const desk = new Desk({ isInstalled: false });
  assert.match(desk.error(2, `check ${GAME}`), /needs the npm package renard-workbench.*\n.*npm install/);
  desk.env.PATH = desk.path("nothing");
  assert.match(desk.error(2, `check ${GAME}`), /needs `node`.*\n.*install Node\.js/);
  assert.match(desk.error(2, "check --game absent.js"), /cannot read absent\.js/);
});

test("a rules file is a module in any project, and in any encoding", () => {
  const desk = new Desk();
  desk.write("package.json", `{ "type": "commonjs" }`);
  desk.write("é #1.js", Buffer.from(`\ufeff${desk.read("connect-four.js").replaceAll("\n", "\r\n")}`, "utf16le"));
  assert.equal(desk.object("perft --depth 2 --game", "é #1.js").nodes, 49);
});

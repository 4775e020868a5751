// The shipped levels, from the installed package: in Node.js, in a plain page and in a Vite project.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { test } from "node:test";

import { openPage, serve } from "./browser.js";
import { Desk, root } from "./desk.js";

const PACKAGE = "node_modules/renard-workbench";
const desk = new Desk();
const { loadPlayer } = await import(desk.path(`${PACKAGE}/renard.js`));

test("the package has the levels that `renard init` writes", () => {
  desk.text("init");
  for (const game of ["fox", "ants"]) {
    const names = readdirSync(desk.path(`levels/${game}`));
    assert.ok(names.includes("master.json"));
    for (const name of names)
      assert.equal(desk.read(`${PACKAGE}/levels/${game}/${name}`), desk.read(`levels/${game}/${name}`));
    assert.equal(desk.read(`${PACKAGE}/ladders/${game}.json`), desk.read(`ladders/${game}.json`));
  }
});

test("in Node.js, a level makes the command's move", () => {
  desk.write(
    "move.mjs",
    `import { loadPlayer } from "renard-workbench";
    const level = import.meta.resolve(\`renard-workbench/levels/\${process.argv[2]}/expert.json\`);
    console.log((await loadPlayer(level, { seed: 7 })).choose().move);`,
  );
  for (const game of ["fox", "ants"]) {
    const move = execFileSync(process.execPath, [desk.path("move.mjs"), game], { encoding: "utf8" }).trim();
    assert.equal(move, desk.object(`analyse --game ${game} --player expert --seed 7`).best);
  }
});

test("TypeScript finds the package's types", () => {
  desk.write(
    "typed.mts",
    `import { loadPlayer, type Choice } from "renard-workbench";
    import { loadWorkerPlayer } from "renard-workbench/worker";
    import type { Rules } from "renard-workbench/rules";
    export const choices: Choice[] = [(await loadPlayer({})).choose(), await (await loadWorkerPlayer({})).choose()];
    // @ts-expect-error
    export const rules: Rules<number> = {};`,
  );
  const flags = "--noEmit --strict --module nodenext --target es2022 --types node --typeRoots".split(" ");
  const ours = (path) => join(root, "packages/node_modules", path);
  execFileSync(ours(".bin/tsc"), [...flags, ours("@types"), desk.path("typed.mts")], { stdio: "inherit" });
});

test("in a plain page, the worker plays, refuses bad input and can be stopped", async (context) => {
  desk.write("plain.html", `<!doctype html><link rel="icon" href="data:,"><title>Plain</title>`);
  const { page, complaints } = await openPage(context);
  await page.goto(`${await serve(context, desk.directory)}/plain.html`);
  const seen = await page.evaluate(async (from) => {
    const { loadWorkerPlayer } = await import(`./${from}/renard-worker.js`);
    const why = (promise) => promise.then(String, (error) => error.message);
    const player = await loadWorkerPlayer(`${from}/levels/fox/expert.json`);
    const [illegal, , { move }] = await Promise.all([
      why(player.choose({ moves: ["a1-a2"] })),
      player.newGame(7),
      player.choose(),
    ]);
    const endless = await loadWorkerPlayer({ nodes: 1e12 });
    const stopped = why(endless.choose());
    endless.terminate();
    const badLevel = await why(loadWorkerPlayer({ nodse: 1 }));
    return { name: player.name, move, illegal, badLevel, stopped: [await stopped, await why(endless.choose())] };
  }, PACKAGE);
  assert.deepEqual([seen.name, seen.move], ["Expert", desk.object("analyse --player expert --seed 7").best]);
  assert.match(seen.illegal, /a1/);
  assert.match(seen.badLevel, /`nodse`/);
  assert.deepEqual(seen.stopped, Array(2).fill("the player was terminated"));
  assert.deepEqual(complaints, []);
});

test("the Vite example plays a whole game, built and in development", async (context) => {
  const project = new Desk({ isInstalled: false });
  cpSync(join(root, "examples/vite"), project.directory, { recursive: true });
  // A copy, since Vite treats a linked package as the project's own source.
  cpSync(desk.path(PACKAGE), project.path(PACKAGE), { recursive: true });
  const level = (name) => loadPlayer(desk.path(`${PACKAGE}/levels/fox/${name}.json`), { seed: 7 });
  const twins = [await level("expert"), await level("amateur")];
  const expected = [];
  while (twins[0].situation({ moves: expected }).toMove)
    expected.push(twins[expected.length % 2].choose({ moves: expected }).move);

  const { build, createServer } = await import("vite");
  const settings = { root: project.directory, logLevel: "error" };
  await build(settings);
  const development = await createServer({ ...settings, server: { host: "127.0.0.1", port: 0 } });
  context.after(() => development.close());
  await development.listen();
  const { page, complaints } = await openPage(context);
  for (const address of [await serve(context, project.path("dist")), development.resolvedUrls.local[0]]) {
    await page.goto(new URL("index.html", address).href);
    await page.locator("#status", { hasText: "Result" }).waitFor();
    assert.deepEqual(await page.locator("#moves li").allTextContents(), expected);
  }
  assert.deepEqual(complaints, []);
});

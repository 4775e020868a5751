// What the tests and the benchmark share. They need `scripts/build-wasm` and a built `renard`.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const builds = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

export const LEVELS = ["beginner", "amateur", "intermediate", "expert", "master"];

/** A site as a developer would set it up: the build's files, and the levels from `renard init`. */
export const site = mkdtempSync(join(tmpdir(), "renard-site-"));
process.on("exit", () => rmSync(site, { recursive: true }));
cpSync(join(builds, "site"), site, { recursive: true });
writeFileSync(join(site, "package.json"), '{ "type": "module" }');
renard("init");

export const { loadPlayer } = await import(pathToFileURL(join(site, "renard.js")).href);

/** What a program of this build prints, as JSON lines. */
export function objects(program, args) {
  const text = execFileSync(join(builds, program), args, { cwd: site, encoding: "utf8", maxBuffer: 1 << 26 });
  return text.trim().split("\n").map((line) => JSON.parse(line));
}

/** The first object that the command prints with `--json`. */
export function renard(...args) {
  return objects("debug/renard", [...args, "--json"])[0];
}

export function levelFile(game, name) {
  return join(site, "levels", game, `${name}.json`);
}

/** Games that a level played against itself in native code. */
export function nativeGames(file, count, variants = [], profile = "debug") {
  return objects(`${profile}/examples/native_games`, [file, String(count), ...variants]);
}

/** Serves the site's files as the plainest server would, and opens Chromium on it. */
export async function browse() {
  const types = { ".html": "text/html", ".js": "text/javascript" };
  const server = createServer((request, response) => {
    const file = join(site, new URL(request.url, "http://localhost").pathname);
    readFile(file).then(
      (bytes) => response.writeHead(200, { "content-type": types[extname(file)] ?? "text/plain" }).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  const places = process.env.PATH.split(delimiter).map((directory) => join(directory, "chromium"));
  const executablePath = process.env.CHROMIUM ?? places.find((path) => existsSync(path));
  if (!executablePath) throw new Error("put `chromium` on PATH, or its full path in CHROMIUM");
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"], timeout: 0 });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage({ baseURL: `http://127.0.0.1:${server.address().port}` });
  page.setDefaultTimeout(180_000);
  return { page, version: browser.version(), close: () => browser.close().finally(() => server.close()) };
}

/**
 * Asks the module for every move of a native game, and gives its choices. It names nothing outside
 * itself, so that a browser can run it too.
 */
export function replay(players, { position, seeds, turns }) {
  players.forEach((player, seat) => player.newGame(seeds[seat]));
  const moves = turns.map((turn) => turn.move);
  return turns.map((turn, ply) => players[turn.seat].choose({ position, moves: moves.slice(0, ply) }));
}

/** The choice that a native turn stands for. */
export function choiceOf({ move, score, depth, nodes }) {
  return { move, score, depth, nodes, capped: false };
}

// A user's directory, with the examples and the installed packages. `.ci/packages` installs them, and sets RENARD_PROJECT.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, readlinkSync, rmSync } from "node:fs";
import { symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const { RENARD: renard, RENARD_PROJECT: project } = process.env;
assert.ok(renard && project, "run these tests through .ci/packages");

const desks = mkdtempSync(join(tmpdir(), "renard-hosts-"));
process.on("exit", () => rmSync(desks, { recursive: true }));

export class Desk {
  constructor({ isInstalled = true } = {}) {
    this.directory = mkdtempSync(join(desks, "desk-"));
    this.env = { ...process.env };
    cpSync(join(root, "examples/rules-files"), this.directory, { recursive: true });
    if (isInstalled) symlinkSync(join(project, "node_modules"), this.path("node_modules"));
  }

  path(name) {
    return join(this.directory, name);
  }

  read(name) {
    return readFileSync(this.path(name), "utf8");
  }

  write(name, contents, mode) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), contents, { mode });
  }

  /** Runs `renard` with the words of a line, and then any that hold spaces. */
  run(line, ...more) {
    const options = { cwd: this.directory, env: this.env, encoding: "utf8", maxBuffer: 1 << 28, timeout: 900_000 };
    return spawnSync(renard, [...line.split(" "), ...more], options);
  }

  start(line) {
    return spawn(renard, line.split(" "), { cwd: this.directory, env: this.env, stdio: "ignore" });
  }

  text(line, ...more) {
    const { status, stdout, stderr } = this.run(line, ...more);
    assert.equal(status, 0, `renard ${line}\n${stderr}`);
    return stdout;
  }

  objects(line, ...more) {
    const lines = this.text(line, ...more, "--json")
      .trim()
      .split("\n");
    return lines.map((object) => JSON.parse(object));
  }

  object(line, ...more) {
    return this.objects(line, ...more).at(-1);
  }

  /** What a command that must fail says. */
  error(status, line, ...more) {
    const output = this.run(line, ...more);
    assert.equal(output.status, status, `renard ${line}\n${output.stdout}${output.stderr}`);
    assert.doesNotMatch(output.stderr, /panicked/);
    return output.stderr;
  }

  /** The processes that run in this directory, as every host does. */
  processes() {
    const isHere = (id) => {
      try {
        return readlinkSync(`/proc/${id}/cwd`).startsWith(this.directory);
      } catch {
        return false;
      }
    };
    return readdirSync("/proc").filter((name) => /^\d+$/.test(name) && isHere(name));
  }

  /** Starts a command, and kills it once it has stored some games. */
  async killMidway(line) {
    const running = this.start(line);
    await eventually(() => /"games":[1-9]/.test(this.run("runs --json").stdout));
    running.kill("SIGKILL");
    await once(running, "exit");
  }

  async assertNoProcessIsLeft() {
    await eventually(() => this.processes().length === 0);
  }
}

export async function eventually(holds) {
  for (let tries = 0; !holds(); tries++) {
    assert.ok(tries < 600, `it never came about that ${holds}`);
    await sleep(50);
  }
}

/** The first player's wins and losses in a match, over both seats. */
export function tally(match) {
  const seats = Object.keys(match).filter((key) => key.startsWith("as_"));
  const total = (result) => seats.reduce((sum, seat) => sum + match[seat][result], 0);
  return { ...match, wins: total("wins"), losses: total("losses") };
}

// A real `renard play` and a real browser, for the length of one test file.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium, firefox } from "playwright-core";

/** Every wait is for a condition. This only ends one that will never be met. */
const TIMEOUT_MS = 120_000;
const IS_FIREFOX = process.env.RENARD_BROWSER === "firefox";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: !IS_FIREFOX };
export const FRENCH = { locale: "fr-FR" };

function onPath(name) {
  const found = process.env.PATH.split(delimiter)
    .map((directory) => join(directory, name))
    .find(existsSync);
  assert(found, `there is no ${name} on the PATH`);
  return found;
}

const launch = () =>
  IS_FIREFOX
    ? firefox.launch({
        channel: "moz-firefox",
        executablePath: onPath("firefox-esr"),
        firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
      })
    : chromium.launch({ executablePath: onPath("chromium"), args: ["--disable-gpu"] });

/** Runs in the page. The guard against double taps reads the clock, and a script is quicker than any hand. So for
 * the page, a second passes at each press. While `window.pressGap` is set, that many milliseconds pass and no more. */
function simulateHumanPace() {
  const realNow = performance.now.bind(performance);
  let now = 0;
  let lastRead = 0;
  performance.now = () => {
    const real = realNow();
    if (!window.pressGap) now += real - lastRead;
    lastRead = real;
    return now;
  };
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() });
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (now += window.pressGap ?? 1000), true);
}

/** Gives `pageTest`, which declares a test with a fresh page, and `renard`, which runs a command on the same data. */
export function harness(...flags) {
  assert(process.env.RENARD, "set RENARD to the path of the renard binary");
  const binary = resolve(process.env.RENARD);
  const cwd = mkdtempSync(join(tmpdir(), "renard-"));
  let server, browser, url;

  before(async () => {
    server = spawn(binary, ["play", "--port", "0", "--seed", "1", "--json", ...flags], {
      cwd,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    assert(line, "renard play ended without an address");
    url = JSON.parse(line).url;
    browser = await launch();
  });
  after(async () => {
    await browser?.close();
    if (server?.kill("SIGKILL")) await once(server, "exit");
    rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
  });

  /** It fails on any console message or outside request, and on a refused request unless it `expectsRefusals`. */
  const pageTest = (name, { expectsRefusals = false, ...device }, play) =>
    test(name, async () => {
      const context = await browser.newContext({ baseURL: url, locale: "en-GB", reducedMotion: "reduce", ...device });
      const errors = [];
      context.setDefaultTimeout(TIMEOUT_MS);
      context.on("weberror", (error) => errors.push(error.error().stack));
      context.on(
        "console",
        (message) => /^Failed to load resource/.test(message.text()) || errors.push(message.text()),
      );
      context.on("request", (request) => request.url().startsWith(url) || errors.push(`fetched ${request.url()}`));
      context.on(
        "response",
        (response) => response.ok() || expectsRefusals || errors.push(`refused ${response.url()}`),
      );
      // Playwright cannot tap in Firefox, so there the mouse stands in for the finger.
      if (IS_FIREFOX) context.on("page", (page) => (page.touchscreen.tap = (x, y) => page.mouse.click(x, y)));
      await context.addInitScript(simulateHumanPace);
      try {
        await play(await context.newPage());
      } finally {
        await context.close();
      }
      assert.deepEqual(errors, []);
    });
  const renard = (...args) =>
    execFileSync(binary, args, { cwd, encoding: "utf8" })
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { pageTest, renard };
}

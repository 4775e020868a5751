// A real `renard play` and a real Chromium, for the length of one test file.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

/** Every wait is for a condition. This only ends one that will never be met. */
const TIMEOUT_MS = 120_000;

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true };

function onPath(name) {
  const found = process.env.PATH.split(delimiter)
    .map((directory) => join(directory, name))
    .find(existsSync);
  assert(found, `there is no ${name} on the PATH`);
  return found;
}

/** Gives `pageTest`, which declares a test with a fresh page, and `renard`, which runs a command on the same data. */
export function harness(...flags) {
  assert(process.env.RENARD, "set RENARD to the path of the renard binary");
  const [binary, cwd] = [resolve(process.env.RENARD), mkdtempSync(join(tmpdir(), "renard-"))];
  let server, browser, url;

  before(async () => {
    server = spawn(binary, ["play", "--port", "0", "--seed", "1", "--json", ...flags], {
      cwd,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    assert(line, "renard play ended without an address");
    url = JSON.parse(line).url;
    browser = await chromium.launch({ executablePath: onPath("chromium"), args: ["--disable-gpu"] });
  });
  after(async () => {
    await browser?.close();
    if (server?.kill("SIGKILL")) await once(server, "exit");
    rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
  });

  const pageTest = (name, { refusals = 0, ...device }, play) =>
    test(name, async () => {
      const context = await browser.newContext({ baseURL: url, locale: "en-GB", reducedMotion: "reduce", ...device });
      context.setDefaultTimeout(TIMEOUT_MS);
      const [page, errors, refused] = [await context.newPage(), [], []];
      page.on("pageerror", (error) => errors.push(error.stack));
      page.on("console", (message) => (/status of 4\d\d/.test(message.text()) ? refused : errors).push(message.text()));
      page.on("request", (request) => request.url().startsWith(url) || errors.push(`fetched ${request.url()}`));
      try {
        await play(page);
      } finally {
        await context.close();
      }
      assert.deepEqual(errors, []);
      assert.equal(refused.length, refusals, refused.join("\n"));
    });
  const renard = (...args) =>
    execFileSync(binary, args, { cwd, encoding: "utf8" })
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  return { pageTest, renard };
}

/** Waits until the page has drawn a game and has no request in flight. */
export const settled = (page) => page.waitForSelector(".game:not([data-busy]) .status strong");

export const status = (page) => page.locator(".status").textContent();

export const says = (page, text) => page.locator(".status", { hasText: text }).waitFor();

export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);

/** The cells whose accessible name holds some words. */
export const cellsSaying = (page, words) =>
  page.$$eval(`.cell[aria-label*="${words}"]`, (cells) => cells.map((element) => element.dataset.cell));

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

const centre = (page, name) =>
  page.evaluate((wanted) => {
    const element = document.querySelector(`[data-cell="${wanted}"]`);
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, name);

export const click = async (page, name) => page.mouse.click(...(await centre(page, name)));

export const tap = async (page, name) => page.touchscreen.tap(...(await centre(page, name)));

export async function drag(page, from, to) {
  await page.mouse.move(...(await centre(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await centre(page, to)), { steps: 2 });
  await page.mouse.up();
}

const focused = (page) => page.evaluate(() => document.activeElement.dataset.cell);

export async function tabToBoard(page) {
  for (let presses = 0; !(await focused(page)); presses++) {
    assert(presses < 40, "Tab never reaches the board");
    await page.keyboard.press("Tab");
  }
}

/** Goes to a cell such as c3 with the arrow keys alone, and picks it. */
export async function key(page, name, pick = "Enter") {
  for (let presses = 0, at; (at = await focused(page)) !== name; presses++) {
    assert(presses < 20, `the arrows never reach ${name}`);
    const [up, right] = [at[1] < name[1], at[0] < name[0]];
    await page.keyboard.press(at[1] === name[1] ? (right ? "ArrowRight" : "ArrowLeft") : up ? "ArrowUp" : "ArrowDown");
  }
  await page.keyboard.press(pick);
}

/** Fills in the form for a new game. `choices` are the first words of its options. */
export async function begin(page, game, choices, position = "") {
  await page.goto(`/#/${game}/new/${encodeURIComponent(position)}`);
  for (const choice of choices) await page.locator(".option strong").getByText(choice, { exact: true }).click();
  await page.locator("form .primary").click();
  await settled(page);
}

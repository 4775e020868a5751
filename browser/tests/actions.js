// What a person does on the page, and what they can read there.

import assert from "node:assert/strict";

/** The fox has a loop of four jumps, which he can begin in two ways. */
export const CHAIN = "3/3/HH4H/2FH2H/2H1H1H/1H1/HHH f";

/** Waits until the page has drawn a game and has no request in flight. */
export const settled = (page) => page.waitForSelector(".game:not([data-busy]) .status strong");

export const status = (page) => page.locator(".status").textContent();

export const says = (page, text) => page.locator(".status", { hasText: text }).waitFor();

export const alertText = (page) => page.locator("#alert").textContent();

export const moves = (page) => page.locator(".move").allTextContents();

export const counters = (page) => page.locator(".counter b").allTextContents();

/** The cells whose accessible name holds some words. */
export const cellsSaying = (page, words) =>
  page.$$eval(`.cell[aria-label*="${words}"]`, (cells) => cells.map((element) => element.dataset.cell));

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

const centre = (page, name) =>
  page.evaluate((wanted) => {
    const element = document.querySelector(`[data-cell="${wanted}"]`);
    element.closest(".frame").scrollIntoView({ block: "nearest" });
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
  // From the top of the screen, since in Firefox Tab does not come round again.
  await page.locator("main").focus();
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

/** Does `action` with its presses 180 ms apart, as in a double tap, however long the machine really takes. */
export async function quickly(page, action) {
  await page.evaluate(() => (window.pressGap = 180));
  await action();
  await page.evaluate(() => delete window.pressGap);
}

/** The point in the middle of an element, once it is in sight. */
export async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Holds back the requests to a path, as a slow line would, until the function that it gives is called. */
export async function delay(page, path) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/api/${path}`, (route) => released.then(() => route.continue()));
  return release;
}

/** Cuts the line for the requests to a path, until the function that it gives is called. */
export async function cut(page, path) {
  await page.route(`**/api/${path}`, (route) => route.abort());
  return () => page.unroute(`**/api/${path}`);
}

/** Opens an address, and draws its screen afresh even if it is open already. */
export async function open(page, address) {
  await page.goto("/#/");
  await page.waitForSelector(".home");
  await page.goto(`/#/${address}`);
  await page.waitForSelector(".sheet, .game");
}

export async function newTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(`/#/${address}`);
  await settled(tab);
  return tab;
}

/** Fills in the form for a new game, and sends it. `choices` are the titles of its options. */
export async function submitSetup(page, game, choices, position = "") {
  await open(page, `${game}/new/${encodeURIComponent(position)}`);
  for (const choice of choices) await page.locator(".option strong").getByText(choice, { exact: true }).click();
  await page.locator("form .primary").click();
}

/** Starts a game, in the place of any in progress. */
export async function begin(page, game, choices, position = "") {
  await submitSetup(page, game, choices, position);
  await page.waitForSelector("dialog, .game");
  if (await page.locator("dialog").isVisible()) await agree(page);
  await settled(page);
}

export const agree = (page) => page.locator("dialog .primary").click();

export const decline = (page) => page.locator("dialog .button:not(.primary)").click();

/** Clicks each cell in turn, and waits for the answer to each. */
export async function play(page, cells) {
  for (const name of cells.split(" ")) {
    await click(page, name);
    await settled(page);
  }
}

/** Sets up a position on the square peg board, and plays it. */
export async function setUpPegs(page, position, target) {
  await open(page, "peg/edit/square6");
  await page.locator("textarea").fill(position);
  await page.locator("select").selectOption(target);
  await page.locator(".side .primary").click();
  await page.waitForSelector(".counters");
}

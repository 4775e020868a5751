import assert from "node:assert/strict";
import {
  cellsSaying,
  click,
  counters,
  drag,
  follow,
  key,
  open,
  press,
  says,
  setUpPegs,
  settled,
  status,
  tabToBoard,
  tap,
} from "./actions.js";
import { DESKTOP, PHONE, harness } from "./harness.js";

const { pageTest, renard } = harness();

/** Plays a solution that the command line found, so that the page has given no hint. */
async function solve(page, board, pick) {
  for (const jump of renard("hint", "--board", board, "--json")[0].path) {
    const [from, to] = jump.split("-");
    await pick(from);
    await settled(page);
    if ((await cellsSaying(page, "land here")).length > 0) await pick(to);
    await settled(page);
  }
}

pageTest("the square is solved by pointer, which sets a best time", DESKTOP, async (page) => {
  await open(page, "peg");
  assert.deepEqual([await page.locator(".arrow.first").count(), await page.locator(".target").count()], [4, 1]);
  assert.deepEqual(await counters(page), ["0 / 34", "0:00", "–"]);
  await solve(page, "square6", (name) => click(page, name));
  assert.match(await status(page), /Solved! 34 jumps in \d+:\d\d\. That is your best time/);
  const [, time, best] = await counters(page);
  assert.equal(best, time);
});

pageTest("the square is solved from the keyboard, and a hint keeps it out of the best times", DESKTOP, async (page) => {
  await open(page, "peg");
  await press(page, "Hint");
  await says(page, /Try ..-c3/);
  await tabToBoard(page);
  await solve(page, "square6", (name) => key(page, name, name < "d" ? "Enter" : "Space"));
  assert.match(await status(page), /Solved, with hints/);
  assert.equal((await counters(page))[2], "–");
});

pageTest("the triangle is solved by touch", PHONE, async (page) => {
  await page.goto("/#/peg/new/triangle5");
  await press(page, "Play the full board (14 pegs)");
  await settled(page);
  await solve(page, "triangle5", (name) => tap(page, name));
  assert.match(await status(page), /Solved! 13 jumps/);
});

pageTest("a peg with two jumps waits for a choice, which Esc drops; a reload keeps the game", DESKTOP, async (page) => {
  await setUpPegs(page, "....../....../....../o...../oo..../......", "a4");
  await tabToBoard(page);
  await key(page, "a2");
  await settled(page);
  assert.deepEqual(await cellsSaying(page, "land here"), ["a4", "c2"]);
  await page.keyboard.press("Escape");
  await settled(page);
  assert.deepEqual(await cellsSaying(page, "land here"), []);
  await drag(page, "a2", "c2");
  await says(page, "No jump is left");
  await page.reload();
  await settled(page);
  assert.deepEqual(await cellsSaying(page, "peg"), ["a3", "c2"]);
  await page.keyboard.press("Meta+z");
  await says(page, "3 pegs left");
});

pageTest("one peg in the wrong hole is no win, and a hint says how far to undo", DESKTOP, async (page) => {
  await setUpPegs(page, "....../....../....../....../....../.oo...", "d1");
  await click(page, "c1");
  await says(page, "One peg, but in the wrong hole It stands on a1, and had to end on d1.");
  await press(page, "Hint");
  await says(page, "The target is out of reach");
  await press(page, "Undo 1 jump");
  await says(page, "2 pegs left");
});

pageTest("a search that gave up is not called hopeless", DESKTOP, async (page) => {
  await page.route("**/api/peg/hint", (route) => route.fulfill({ json: { status: "unknown" } }));
  await open(page, "peg");
  await press(page, "Hint");
  await says(page, "Not known");
});

pageTest("a graded puzzle's solution replays to one peg", DESKTOP, async (page) => {
  await page.goto("/#/peg/new/english");
  await page.getByRole("button", { name: /^Tricky 2,/ }).click();
  await page.getByText("English · Tricky 2").waitFor();
  await follow(page, "Solutions");
  await press(page, "Play");
  await says(page, /Solution: jump [1-9]/);
  await press(page, "To the end");
  await says(page, "Solved!");
  assert.equal(await page.locator(".board").getAttribute("aria-label"), "Board with 1 peg. Target: d4.");
});

pageTest("a position is set up by tapping holes", { ...PHONE, expectsRefusals: true }, async (page) => {
  await page.goto("/#/peg/edit/english");
  await press(page, "Clear");
  for (const name of ["d2", "d3", "a4", "a4"]) await tap(page, name);
  await press(page, "Play this position");
  await says(page, "2 pegs left");
  await tap(page, "d2");
  await says(page, "Solved!");
});

pageTest("a typed position is previewed as it will be played", { ...DESKTOP, expectsRefusals: true }, async (page) => {
  await open(page, "peg/edit/triangle5");
  assert.match(await page.locator("#position-help").textContent(), /o is a peg/);
  await page.locator("textarea").fill("O/Oo/...");
  await settled(page);
  assert.equal(await page.locator(".error").textContent(), "The board has 5 rows, and this position has 3.");
  await page.locator("textarea").fill("O/Oo/…/..../.....");
  await settled(page);
  const previewed = await cellsSaying(page, "peg");
  assert.deepEqual([previewed.length, await page.locator(".error").textContent()], [3, ""]);
  await page.locator("textarea").press("Enter");
  await says(page, "3 pegs left");
  assert.deepEqual(await cellsSaying(page, "peg"), previewed);
});

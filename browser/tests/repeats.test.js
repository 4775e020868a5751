// A double tap does what one tap does, and input meant for an earlier state of the game does nothing.

import assert from "node:assert/strict";
import {
  CHAIN,
  alertText,
  begin,
  cellsSaying,
  click,
  counters,
  decline,
  delay,
  middleOf,
  moves,
  newTab,
  open,
  play,
  press,
  quickly,
  says,
  setUpPegs,
  settled,
  status,
  tap,
} from "./actions.js";
import { DESKTOP, PHONE, harness } from "./harness.js";

const { pageTest, renard } = harness();

const named = (page, name) => page.getByRole("button", { name, exact: true });

/** Two people begin a game of Ants, and the first aims a tile. */
async function aimFirstTile(page) {
  await begin(page, "ants", ["Two players"]);
  await page.locator(".tray .primary:visible").click();
  await settled(page);
  await click(page, (await cellsSaying(page, "on the table"))[0]);
}

const handIsHidden = async (page) => {
  await settled(page);
  assert.deepEqual([(await moves(page)).length, await page.locator(".held-tile").count()], [1, 0]);
};

pageTest("a second tap on Lay the tile does not show the next hand", PHONE, async (page) => {
  await aimFirstTile(page);
  const [x, bottom] = await middleOf(named(page, "Lay the tile"));
  // The button that shows the hand appears a little higher, and a finger does not land twice on one pixel.
  await quickly(page, async () => {
    await page.touchscreen.tap(x, bottom - 18);
    await says(page, "Pass the device");
    const { y, height } = await page.locator(".tray .primary:visible").boundingBox();
    assert(y + height > bottom - 24, "the test needs the buttons to overlap");
    for (let taps = 0; taps < 3; taps++) await page.touchscreen.tap(x, bottom - 24);
  });
  await handIsHidden(page);
  await page.touchscreen.tap(x, bottom - 24);
  await page.waitForSelector(".held-tile");
});

for (const name of ["Enter", "Space"]) {
  pageTest(`${name} pressed twice, or held, does not show the next hand`, DESKTOP, async (page) => {
    await aimFirstTile(page);
    await quickly(page, async () => {
      await page.keyboard.press(name);
      await says(page, "Pass the device");
      await page.keyboard.down(name);
    });
    await page.keyboard.down(name);
    await page.keyboard.up(name);
    await handIsHidden(page);
    await page.keyboard.press(name);
    await page.waitForSelector(".held-tile");
  });
}

pageTest("on a slow line, a press that comes just after the answer does not show it either", DESKTOP, async (page) => {
  await aimFirstTile(page);
  const release = await delay(page, "game/move");
  await page.keyboard.press("Enter");
  await page.waitForTimeout(600);
  await quickly(page, async () => {
    release();
    await says(page, "Pass the device");
    await page.keyboard.press("Enter");
  });
  await handIsHidden(page);
});

pageTest("a double tap on a site aims the tile, and does not lay it", PHONE, async (page) => {
  await begin(page, "ants", ["Beginner", "Light"]);
  const before = await moves(page);
  const [site] = await cellsSaying(page, "on the table");
  await page.waitForTimeout(600);
  await quickly(page, () => tap(page, site).then(() => tap(page, site)));
  await settled(page);
  assert.match(await status(page), /Laid here/);
  assert.deepEqual(await moves(page), before);
});

for (const game of ["fox", "ants"]) {
  pageTest(`Resign in ${game} asks, and a double tap or a second Enter does not answer`, PHONE, async (page) => {
    await begin(page, game, ["Master"]);
    const point = await middleOf(named(page, "Resign"));
    await page.touchscreen.tap(...point);
    // Wherever the dialog lies on some screen, its "yes" may be under the finger.
    await page.locator("dialog .primary").evaluate((yes, [x, y]) => {
      Object.assign(yes.style, { position: "fixed", left: `${x - 20}px`, top: `${y - 20}px` });
    }, point);
    await quickly(page, () => page.touchscreen.tap(...point));
    await page.keyboard.press("Escape");
    await named(page, "Resign").press("Enter");
    await quickly(page, () => page.keyboard.press("Enter"));
    await decline(page);
    await settled(page);
    assert.match(await status(page), /Your move/);
    assert.deepEqual(renard("runs", "--json"), []);
  });
}

pageTest("a double tap in a chain neither ends it nor takes back the move before it", PHONE, async (page) => {
  await begin(page, "fox", ["Two players"], CHAIN.replace(" f", " h"));
  await play(page, "g5 f5 c4 e4");
  await quickly(page, () => tap(page, "e4"));
  assert.match(await status(page), /Jump again/);
  await press(page, "Undo");
  await quickly(page, () => press(page, "Undo"));
  await settled(page);
  assert.deepEqual(await moves(page), ["g5-f5"]);
});

pageTest("on a slow line, a hint's Undo clicked again and again undoes once", DESKTOP, async (page) => {
  await setUpPegs(page, "....../....../.oo.../....../....../.oo...", "d1");
  await play(page, "b4 c1");
  const hint = { status: "unsolvable", proof: "search", undo: "exactly", undoCount: 1 };
  await page.route("**/api/peg/hint", (route) => route.fulfill({ json: hint }));
  await press(page, "Hint");
  const point = await middleOf(named(page, "Undo 1 jump"));
  const release = await delay(page, "peg/show");
  await quickly(page, () => page.mouse.dblclick(...point));
  await page.mouse.click(...point);
  release();
  await settled(page);
  assert.equal((await counters(page))[0], "1 / 3");
});

pageTest("a double tap on a link does not choose something on the next screen", DESKTOP, async (page) => {
  await open(page, "fox/new");
  const point = await middleOf(page.getByText("Master", { exact: true }));
  await page.goto("/#/");
  const poster = page.locator(".poster").first();
  await poster.evaluate(
    (link, [x, y]) => Object.assign(link.style, { position: "fixed", left: `${x - 20}px`, top: `${y - 20}px` }),
    point,
  );
  await quickly(page, async () => {
    await page.mouse.click(...point);
    await page.waitForSelector("form");
    await page.mouse.click(...point);
  });
  assert.equal(await page.locator("[name=opponent]:checked").inputValue(), "beginner");
  await page.mouse.click(...point);
  assert.equal(await page.locator("[name=opponent]:checked").inputValue(), "master");
});

pageTest("controls that are meant to be pressed quickly still are", DESKTOP, async (page) => {
  await setUpPegs(page, "....../....../.oo.../....../....../.oo...", "d1");
  await play(page, "b4 c1");
  await quickly(page, () => named(page, "Undo").dblclick());
  await says(page, "4 pegs left");

  await begin(page, "ants", ["Beginner", "Light"]);
  await quickly(page, () => named(page, "Turn clockwise").click({ clickCount: 3 }));
  assert.equal(await page.locator('[aria-pressed="true"] svg').evaluate((tile) => tile.style.rotate), "180deg");
});

pageTest("a tab that is behind can neither move nor undo", { ...DESKTOP, expectsRefusals: true }, async (page) => {
  await begin(page, "fox", ["Two players"]);
  await play(page, "a3 a4");
  const other = await newTab(page, "fox");
  await press(other, "Undo");
  await settled(other);
  await play(other, "g3 g4");
  await play(page, "d4 d5");
  assert.deepEqual(await moves(page), ["g3-g4"]);
  assert.match(await alertText(page), /another tab/);

  await play(other, "d4 d5");
  await press(page, "Undo");
  await settled(page);
  assert.deepEqual(await moves(page), ["g3-g4", "d4-d5"]);
});

// A walk through every screen, and through each state that adds words or controls to one. It finds controls by their
// place on the page, so that it works in either language.

import { CHAIN, agree, click, cut, open, play, setUpPegs, settled, submitSetup } from "./actions.js";

/** For `renard play`: built-in players with English names. The first uses the features that no level does. */
export const TOUR_FLAGS = [
  "--player",
  "readable",
  "--player",
  "casual",
  "--player",
  "random",
  "--player",
  "fair-expert",
];

const RESIGN = ".side > .controls > button:last-of-type";

/** Starts a game against the opponent with this id. */
async function beginAgainst(page, game, id, position) {
  await open(page, `${game}/new/${encodeURIComponent(position ?? "")}`);
  await page.locator(`[name=opponent][value="${id}"]`).check();
  await page.locator("form .primary").click();
  await page.waitForSelector("dialog, .game");
  if (await page.locator("dialog").isVisible()) await agree(page);
  await settled(page);
}

const unfold = (page) => page.$$eval("details", (all) => all.forEach((details) => (details.open = true)));

async function analyse(page) {
  await unfold(page);
  await page.waitForSelector(".analysis:not([aria-busy]) .verdict");
}

async function foxScreens(page, check) {
  await beginAgainst(page, "fox", "beginner");
  await play(page, "a3 a4");
  await check("fox");
  await submitSetup(page, "fox", []);
  await page.waitForSelector("dialog");
  await check("fox, replacing a game");
  await open(page, "fox");
  await settled(page);
  await page.locator(RESIGN).click();
  await check("fox, resigning");
  await agree(page);
  await page.waitForSelector(".game-over p");
  await check("fox, over");
  for (const opponent of ["master", "given:0"]) {
    await beginAgainst(page, "fox", opponent, "3/3/2HF3/1H1H3/2H2HH/HHH/HHH h");
    await analyse(page);
    await check(`fox, analysis against ${opponent}`);
  }
  await beginAgainst(page, "fox", "two-people", CHAIN);
  await play(page, "c4 e4");
  await check("fox, in a chain");
  await open(page, "fox/new");
  await page.locator("[name=start][value=fair]").check();
  await beginAgainst(page, "fox", "intermediate");
  await check("fox, from the fair start");
  await open(page, "fox/new");
  await page.locator("[name=start][value=usual]").check();
}

async function antsScreens(page, check) {
  await open(page, "ants/new");
  await unfold(page);
  await check("ants, set-up");
  await beginAgainst(page, "ants", "two-people");
  await check("ants, hand hidden");
  await page.locator(".tray .primary:visible").click();
  await settled(page);
  await click(page, await page.locator(".cell").first().getAttribute("data-cell"));
  await unfold(page);
  await check("ants, tile aimed");
}

async function pegScreens(page, check) {
  await open(page, "peg/new");
  await check("peg, choosing");
  await open(page, "peg/edit/french");
  await settled(page);
  await check("peg, editor");
  await page.locator("textarea").fill("oo?");
  await page.waitForSelector("[aria-invalid]");
  await check("peg, refused position");
  await setUpPegs(page, "....../....../....../....../....../.oo...", "d1");
  await play(page, "c1");
  await page.locator(".side > .controls > button").nth(1).click();
  await page.waitForSelector(".side > .primary");
  await unfold(page);
  await check("peg, hint");
  await page.locator(".side > .controls > button").nth(2).click();
  await page.waitForSelector("dialog");
  await check("peg, restarting");
  await agree(page);
  await page.waitForSelector(".arrow.first", { state: "attached" });
  await play(page, "b1");
  await check("peg, solved");
  await open(page, "peg/solution");
  await page.waitForSelector(".stepper");
  await check("peg, solution");
}

async function storedScreens(page, check, renard) {
  await open(page, "record");
  await page.waitForSelector("[aria-busy]", { state: "detached" });
  await check("record");
  // The rated game has made a simulated player, which is now on offer.
  await open(page, "fox/new");
  await page.waitForSelector('[value^="run:"]');
  await unfold(page);
  await check("fox, set-up");
  const [{ run: fox }] = renard("match", "novice", "beginner", "--games", "30", "--json");
  const [{ run: ants }] = renard("match", "random", "beginner", "--game", "ants", "--games", "2", "--json");
  await open(page, "replay");
  await check("replays");
  await open(page, `replay/${fox}/21`);
  await page.locator(".finder button").click();
  await check("replays, games");
  await open(page, `replay/${fox}/game/30`);
  await analyse(page);
  await check("replay of fox");
  await open(page, `replay/${ants}/game/1`);
  await page.locator(".stepper button").last().click();
  await check("replay of ants");
}

async function failedScreens(page, check) {
  await submitSetup(page, "fox", [], "3/3/7 h");
  await page.waitForSelector("[aria-invalid]");
  await check("fox, refused position");
  await open(page, "replay/0123/1");
  await page.waitForSelector("#alert p");
  await check("no such run");
  await beginAgainst(page, "fox", "beginner");
  const mend = await cut(page, "game/reply");
  await play(page, "a3 a4");
  await check("no reply");
  await mend();
}

/** Calls `check` with the name of each state, while the page shows it. */
export async function tour(page, renard, check) {
  await page.goto("/");
  await page.waitForSelector(".poster");
  await check("home");
  await foxScreens(page, check);
  await antsScreens(page, check);
  await pegScreens(page, check);
  await storedScreens(page, check, renard);
  await failedScreens(page, check);
}

import assert from "node:assert/strict";
import { begin, middleOf, play } from "./actions.js";
import { DESKTOP, PHONE, harness } from "./harness.js";

const { pageTest } = harness("--player", "master-v1", "--player", "beginner-v1");

const THREATS = "3/3/2HF3/1H1H3/2H2HH/HHH/HHH h";

async function analyse(page, opponent, position) {
  await begin(page, "fox", [opponent], position);
  await page.locator("summary", { hasText: "Analysis" }).click();
  return {
    verdict: await page.locator(".verdict").textContent(),
    mark: Number.parseInt(await page.locator(".gauge").getAttribute("aria-label")),
  };
}

const rows = (page) =>
  page.$$eval(".analysis tbody tr", (found) => found.map((row) => [...row.cells].map((cell) => cell.textContent)));

pageTest("the analysis leads with who is better, on a scale that no opponent changes", PHONE, async (page) => {
  const againstMaster = await analyse(page, "Master", THREATS);
  assert.match(againstMaster.verdict, /^The hens are (much )?better$/);
  assert(againstMaster.mark > 50 && againstMaster.mark < 100);
  assert.deepEqual(await analyse(page, "Beginner", THREATS), againstMaster);
  assert.match((await analyse(page, "Two players", "H1H/H2/1H1HHH1/H5H/3F3/3/3 f")).verdict, /^The fox/);
  assert.deepEqual(await analyse(page, "Two players", "HHH/HHH/2HH3/4H2/F6/3/3 h"), {
    verdict: "The hens win in 1 move",
    mark: 100,
  });
});

pageTest("it gives value, weight and share for the features that the level uses", PHONE, async (page) => {
  await analyse(page, "Master (v1)", THREATS);
  const shown = await rows(page);
  assert.deepEqual(
    shown.map(([name]) => name),
    ["Spare hens", "Advancement", "Threats", "Network", "Total"],
  );
  assert.deepEqual(
    [shown[0], shown[2]],
    [
      ["Spare hens", "3", "+40", "+120"],
      ["Threats", "2", "+4", "+8"],
    ],
  );
  const panel = await page.locator(".analysis").innerText();
  assert.match(panel, /How Master \(v1\) counts.*Value × weight = share.*“Threats” is weighted the unexpected way/s);
  assert.match(panel, /12 left, of whom 9 are needed; 2 under threat/);

  await analyse(page, "Beginner (v1)", THREATS);
  assert.deepEqual((await rows(page))[3], ["Threats", "2", "−50", "−100"]);
});

pageTest("its help opens by finger and by keyboard, and stays open from move to move", PHONE, async (page) => {
  await analyse(page, "Two players", "");
  assert.equal(await page.locator(".area").count(), 20);
  const [summary, help] = [page.getByText("What these features count"), page.getByText("could jump at once")];
  await page.touchscreen.tap(...(await middleOf(summary)));
  await help.waitFor();
  await summary.press("Enter");
  await help.waitFor({ state: "hidden" });
  await summary.press("Enter");
  await play(page, "a3 a4");
  await page.waitForSelector(".analysis:not([aria-busy])");
  assert(await help.isVisible());
});

pageTest("four plies before the move cap, a won position is a draw", DESKTOP, async (page) => {
  assert.deepEqual(await analyse(page, "Two players", "3/3/7/3F3/1HHHHH1/HHH/HHH h 296"), {
    verdict: "A draw by the move cap",
    mark: 50,
  });
});

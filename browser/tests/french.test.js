// The French pages hold no English: every word on them is a word of fr.js, and fr.js is French.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import ts from "typescript";
import { begin, open, press, says } from "./actions.js";
import { DESKTOP, FRENCH, harness } from "./harness.js";
import { TOUR_FLAGS, tour } from "./tour.js";

const { pageTest, renard } = harness(...TOUR_FLAGS);

/** The words that both languages spell alike, and names. */
const SHARED_WORDS =
  `ants base chances ctrl danger direction directions distances elo en english escale force français handicap jeux
  long léandre moment on orange page pause pile place places plan play plus point points position positions proust
  record renard score solitaire solution solutions table total triangle triangles`.split(/\s+/);
/** Names that are the same in both languages, and so are in neither file. */
const NAMES = ["amateur", "club", "expert", "novice"];

const read = (path) => readFileSync(new URL(`../../crates/web/${path}`, import.meta.url), "utf8");

/** Moves such as c3-c4, and ids, are not words. */
const wordsIn = (text) => (text.toLowerCase().match(/[\p{L}\d]{2,}/gu) ?? []).filter((word) => !/\d/.test(word));

/** The words of a language's texts, without its keys or its comments. */
function vocabulary(language) {
  const words = new Set();
  const visit = (node) => {
    const isText = (ts.isStringLiteral(node) && node.parent.name !== node) || ts.isTemplateLiteralToken(node);
    if (isText) wordsIn(node.text).forEach((word) => words.add(word));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("texts.js", read(`page/i18n/${language}.js`), ts.ScriptTarget.Latest, true));
  return words;
}

const french = vocabulary("fr");

/** The words that the page shows or speaks and that are not French. Commands and file names are in `code`. */
async function foreignWords(page) {
  const text = await page.evaluate(() => {
    const body = document.body.cloneNode(true);
    body.querySelectorAll("code, noscript, textarea, [lang=en]").forEach((element) => element.remove());
    const spoken = ["aria-label", "title", "placeholder", "alt", "data-empty"];
    const textOf = (element) => [
      ...spoken.map((name) => element.getAttribute(name)),
      ...[...element.childNodes].map((child) => child.nodeValue),
    ];
    return [document.title, ...[...body.querySelectorAll("*")].flatMap(textOf)].join(" ");
  });
  const isFrench = (word) => french.has(word) || french.has(word.replace(/s$/, "")) || NAMES.includes(word);
  return [...new Set(wordsIn(text))].filter((word) => !isFrench(word));
}

test("the French texts share no word with the English ones, except those known to be alike", () => {
  assert.deepEqual(
    [...vocabulary("en")].filter((word) => french.has(word) && !SHARED_WORDS.includes(word)),
    [],
  );
});

pageTest(
  "no screen in French has a word of English",
  { ...DESKTOP, ...FRENCH, expectsRefusals: true },
  async (page) => {
    const found = [];
    await tour(page, renard, async (screen) =>
      found.push(...(await foreignWords(page)).map((word) => `${screen}: ${word}`)),
    );
    assert.deepEqual(found, []);

    await page.locator(".status").evaluate((element) => element.setAttribute("title", "the fox"));
    assert.deepEqual(await foreignWords(page), ["the", "fox"], "the check must be able to fail");
  },
);

pageTest("every player that ships has a French name", { ...DESKTOP, ...FRENCH }, async (page) => {
  const levels = new URL("../../crates/games/levels/", import.meta.url);
  const files = readdirSync(levels, { recursive: true }).filter((file) => file.endsWith(".toml"));
  const names = files.map((file) => /^name = "(.*)"/m.exec(readFileSync(new URL(file, levels), "utf8"))[1]);
  assert(names.includes("Maître"));
  const opponents = names.map((name) => ({ id: name, name, level: null }));
  await page.route("**/api/opponents", (route) => route.fulfill({ json: { opponents, share: 0.5 } }));
  await open(page, "fox/new");
  assert.deepEqual(await foreignWords(page), []);
});

pageTest(
  "each way to get a position wrong has its own French",
  { ...DESKTOP, ...FRENCH, expectsRefusals: true },
  async (page) => {
    const board = "3/3/7/3F3/HHHHHHH/HHH/HHH";
    const fox = ["3/3 h", `H${board} h`, `?${board} h`, board, `${board} h 301`, `${board} h 3 3`];
    fox.push(`${board.replace("F", "1")} h`, `${board.replace("7", "H6")} h`, "3/3/7/3F3/7/HHH/HHH h");
    const peg = ["o/oo", "o/oo/ooo/oooo/oo", "o/oo/ooo/oooo/oo!oo", "./../.../..../....."];
    const messages = new Set();
    for (const [address, positions] of [
      ["fox/new/0", fox],
      ["peg/edit/triangle5", peg],
    ]) {
      for (const position of positions) {
        await open(page, address);
        await page.locator("textarea").fill(position);
        await page.locator("textarea").press("Enter");
        await page.waitForSelector("main > :not([data-busy]) [aria-invalid]");
        messages.add(await page.locator(".error").textContent());
        assert.deepEqual(await foreignWords(page), [], position);
      }
    }
    assert.equal(messages.size, fox.length + peg.length, [...messages].join("\n"));
  },
);

pageTest(
  "every code that the server can send has French words",
  { ...DESKTOP, ...FRENCH, expectsRefusals: true },
  async (page) => {
    const variants = /enum Code \{(.*?)\n\}/s.exec(read("src/error.rs"))[1].match(/(?<=^ {4})[A-Z]\w+(?=,$)/gm);
    assert(variants.includes("Failed"));
    for (const code of variants.map((name) => name[0].toLowerCase() + name.slice(1))) {
      await page.route("**/api/runs/list", (route) =>
        route.fulfill({ status: 400, json: { code, error: "in English" } }),
      );
      await open(page, "replay");
      assert.match(await page.locator("#alert p").textContent(), /\S/, code);
      assert.deepEqual(await foreignWords(page), [], code);
    }
  },
);

pageTest(
  "the language follows the browser, and a choice of it outlives a reload",
  { ...DESKTOP, locale: "fr-CA" },
  async (page) => {
    await begin(page, "fox", ["Confirmé"]);
    await says(page, "À vous de jouer");
    await press(page, "English");
    await page.reload();
    await says(page, "Your move");
    assert.equal(await page.locator("html").getAttribute("lang"), "en");
  },
);

// The bar at the top, and which screen an address stands for.

import { antsScreen } from "./ants/screen.js";
import { clearAlert, report } from "./api.js";
import { button, fill, html, icon } from "./dom.js";
import { foxScreen } from "./fox/screen.js";
import { homeScreen } from "./home.js";
import { pegScreen } from "./peg/screen.js";
import { recordScreen } from "./record.js";
import { replayScreen } from "./replay.js";
import { language, otherLanguage, switchLanguage, t } from "./i18n/index.js";

const SCREENS = { fox: foxScreen, peg: pegScreen, ants: antsScreen, replay: replayScreen, record: recordScreen };
const NAMES = /** @type {(keyof typeof SCREENS)[]} */ (Object.keys(SCREENS));

const bar = /** @type {HTMLElement} */ (document.getElementById("bar"));
const main = /** @type {HTMLElement} */ (document.getElementById("screen"));
let leaving = new AbortController();

/** @param {string | undefined} current */
function drawBar(current) {
  const entry = (/** @type {keyof typeof SCREENS} */ name) =>
    html("a", { href: `#/${name}`, "aria-current": name === current && "page" }, t.menu[name]);
  const translate = () => {
    switchLanguage();
    visit();
    bar.querySelector("button")?.focus();
  };
  fill(
    bar,
    html("a", { class: "brand", href: "#/" }, icon("fox"), "Renard"),
    html("nav", { "aria-label": t.menu.name }, ...NAMES.map(entry)),
    button(t.otherLanguage, translate, { class: "language", lang: otherLanguage() }),
  );
}

function address() {
  try {
    return location.hash.split("/").slice(1).map(decodeURIComponent);
  } catch {
    return [];
  }
}

async function visit() {
  leaving.abort();
  leaving = new AbortController();
  const [first, ...path] = address();
  const name = NAMES.find((known) => known === first);
  document.documentElement.lang = language;
  document.title = name ? `${t.titles[name]} · Renard` : "Renard";
  clearAlert();
  drawBar(name);
  const root = html("div");
  fill(main, root);
  try {
    await (name ? SCREENS[name] : homeScreen)({ root, signal: leaving.signal, path });
  } catch (error) {
    report(error, visit);
  }
}

addEventListener("hashchange", () => {
  visit();
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
});
visit();

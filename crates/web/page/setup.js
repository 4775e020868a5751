// The form that starts a game of Fox and Hens or of Ants.

import { report } from "./alert.js";
import { describe, hasCode, post } from "./api.js";
import { html, icon, link } from "./dom.js";
import { lookUp, t } from "./i18n/index.js";
import { controls, manual, sheet } from "./layout.js";
import { playerName, runTitle, variantNames } from "./names.js";
import { PositionField } from "./position-field.js";
import { oneAtATime } from "./repeats.js";
import { currentGame, currentId, startGame } from "./session.js";
import { shared, thisTab } from "./storage.js";
import { ADAPTIVE, SEAT_ICONS } from "./two-player.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./types.js").Opponent} Opponent */
/** @typedef {import("./types.js").TwoPlayerGame} TwoPlayerGame */
/** @typedef {{ opponent: string, person: number, variants: string[], fair: boolean }} Choices */

const TWO_PEOPLE = "two-people";
const FOX_START = "3/3/7/3F3/HHHHHHH/HHH/HHH h";
const LEVEL_COUNT = 5;

/** @param {import("./dom.js").Attributes} input @param {Child} picture @param {string} title @param {string} detail */
const option = (input, picture, title, detail) =>
  html(
    "label",
    { class: "option" },
    html("input", { type: "radio", ...input }),
    html("span", {}, html("strong", {}, title), " ", html("small", {}, detail)),
    picture,
  );

/** @param {string} legend @param {Child[]} options */
const group = (legend, options) =>
  html("fieldset", {}, html("legend", {}, legend), html("div", { class: "options" }, ...options));

/** @param {number} level From 0. */
const pips = (level) =>
  html("span", { class: "pips", "aria-hidden": "true" }, "●".repeat(level + 1).padEnd(LEVEL_COUNT, "○"));

/** @param {TwoPlayerGame} game @param {Opponent[]} opponents @param {string} last The id chosen last time.
 * @param {number} share That which the adaptive opponent lets a person win. */
function opponentGroups(game, opponents, last, share) {
  const chosen =
    [TWO_PEOPLE, ADAPTIVE].includes(last) || opponents.some(({ id }) => id === last) ? last : opponents[0].id;
  const input = (/** @type {string} */ value) => ({ name: "opponent", value, checked: value === chosen });
  const entry = (/** @type {Opponent} */ { id, name, level, start, run }) => {
    if (level !== null) return option(input(id), pips(level), playerName(name), t[game].levels[level]);
    const origin = run ? [runTitle(run), ...variantNames([], run.isFairRecord), run.id].join(" · ") : t.setup.given;
    return option(input(id), null, playerName(name), start ? `${origin} · ${t.setup.ownStart}` : origin);
  };
  const levels = opponents.filter(({ level }) => level !== null).map(entry);
  const others = opponents.filter(({ level }) => level === null).map(entry);
  const twoPeople = option(input(TWO_PEOPLE), null, t.setup.twoPeople, t[game].twoPeople);
  const adaptive = option(input(ADAPTIVE), null, playerName("Adaptive"), t.adaptive.pitch(Math.round(100 * share)));
  return [
    group(t.setup.opponent, [...levels, adaptive, twoPeople]),
    others.length > 0 && group(t.setup.others, others),
  ];
}

/** @param {TwoPlayerGame} game @param {number} chosen */
function sideGroup(game, chosen) {
  const entry = (/** @type {string} */ name, /** @type {number} */ seat) => {
    const input = { name: "person", value: seat, checked: seat === chosen };
    return option(input, icon(SEAT_ICONS[game][seat]), name, t[game].goals[seat]);
  };
  return group(t.setup.side, t[game].seats.map(entry));
}

/** @param {string} fairStart @param {boolean} isFair */
function startGroup(fairStart, isFair) {
  const entry = (/** @type {string} */ position, /** @type {boolean} */ fair) => {
    const input = { name: "start", value: fair ? "fair" : "usual", checked: fair === isFair };
    const hens = position.split("H").length - 1;
    return option(input, null, t.fox.flock(hens), fair ? t.fox.fairStartDetail : t.fox.usualStartDetail);
  };
  return group(t.setup.startingPosition, [entry(FOX_START, false), entry(fairStart, true)]);
}

/** @param {string[]} chosen */
function variantGroup(chosen) {
  const entry = (/** @type {[string, string]} */ [value, name]) => {
    const input = { type: "checkbox", name: "variant", value, checked: chosen.includes(value) };
    return option(input, null, name, lookUp(t.ants.variantRules, value, ""));
  };
  return group(t.setup.variants, Object.entries(t.ants.variants).map(entry));
}

/** @param {HTMLFormElement} form @returns {Choices} */
function readChoices(form) {
  const data = new FormData(form);
  return {
    opponent: String(data.get("opponent")),
    person: Number(data.get("person")),
    variants: data.getAll("variant").map(String),
    fair: data.get("start") === "fair",
  };
}

/** The address may give a position, after `new/`.
 * @param {TwoPlayerGame} game @param {import("./types.js").Screen} screen
 * @param {boolean} gameIsGone Whether the form stands in for a game that the server no longer has. */
async function setupScreen(game, { root, signal, path, redraw }, gameIsGone = false) {
  const { opponents, fair, share } = await post("opponents", { game }, signal);
  const choicesKey = `${game}.setup`;
  const last = shared.load(choicesKey, /** @type {Choices} */ ({ opponent: "", person: 0, variants: [], fair: false }));
  const draftKey = `${game}.position.${path[1] ?? ""}`;
  const position = new PositionField(thisTab.load(draftKey, path[1] ?? ""), t.fox.notation, FOX_START);
  const fromPosition = html(
    "details",
    { open: position.input.value !== "" },
    html("summary", {}, t.setup.fromPosition),
    position.element,
  );
  const sides = sideGroup(game, last.person);
  const starts = fair && startGroup(fair.start, Boolean(last.fair));
  const form = html(
    "form",
    { class: "card" },
    ...opponentGroups(game, opponents, last.opponent, share),
    starts,
    sides,
    game === "fox" ? fromPosition : variantGroup(last.variants),
    controls(
      html("button", { class: "button primary" }, t.setup.start),
      currentId(game) && !gameIsGone && link(t.backToGame, `#/${game}`),
    ),
  );

  /** None if two people play. A level gives way to the one in its place on the fair ladder. */
  const chosenOpponent = () => {
    const choices = readChoices(form);
    if (choices.opponent === ADAPTIVE) return { id: ADAPTIVE, level: null, start: FOX_START };
    const listed = opponents.find(({ id }) => id === choices.opponent);
    return fair && choices.fair && listed && listed.level !== null ? fair.levels[listed.level] : listed;
  };
  const offerChoices = () => {
    const opponent = chosenOpponent();
    sides.hidden = !opponent;
    // A player from a file may bring its own start, and the adaptive one picks its own.
    if (starts) starts.hidden = opponent?.level === null && opponent.start !== null;
  };
  const start = async () => {
    const choices = readChoices(form);
    const opponent = chosenOpponent()?.id;
    const request = {
      ...choices,
      fair: choices.fair && opponent !== ADAPTIVE,
      opponent,
      position: position.input.value.trim() || null,
    };
    if (!(await startGame(game, request, signal))) return;
    thisTab.save(draftKey, null);
    if (gameIsGone) redraw();
    else location.replace(`#/${game}`);
  };
  const showFailure = (/** @type {unknown} */ error) => {
    if (!hasCode(error, "badPosition") && !hasCode(error, "finishedPosition")) return report(error);
    position.showError(describe(error.problem));
    fromPosition.open = true;
    return position.input.focus();
  };
  const submit = oneAtATime(() => start().catch(showFailure));

  position.input.addEventListener("input", () => {
    thisTab.save(draftKey, position.input.value);
    position.showError(null);
  });
  position.onEnter(submit);
  form.addEventListener("change", () => {
    shared.save(choicesKey, readChoices(form));
    offerChoices();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  offerChoices();
  const gone = gameIsGone && html("p", { class: "card notice" }, t.problems.noSuchGame);
  sheet(root, t.titles[game], t[game].pitch, gone, form, manual(t[game]));
}

/** Gives the current game to `play`, unless the address asks for a new one or there is none.
 * @param {TwoPlayerGame} game @param {import("./types.js").Screen} screen
 * @param {(state: import("./types.js").AnyGame) => Promise<void>} play */
export async function gameOrSetup(game, screen, play) {
  if (screen.path[0] === "new") return setupScreen(game, screen);
  if (!currentId(game)) return location.replace(`#/${game}/new`);
  const state = await currentGame(game, screen.signal);
  return state ? play(state) : setupScreen(game, screen, true);
}

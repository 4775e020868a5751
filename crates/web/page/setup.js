// The form that starts a game of Fox and Hens or of Ants.

import { post, clearAlert, report } from "./api.js";
import { fill, html, icon, link } from "./dom.js";
import { SEAT_ICONS, nameOf } from "./two-player.js";
import { controls, manual } from "./layout.js";
import { load, save } from "./storage.js";
import { begin } from "./session.js";
import { lookUp, t } from "./i18n/index.js";

/** @typedef {import("./dom.js").Child} Child */

const TWO_PEOPLE = "two-people";

/** @param {import("./dom.js").Attributes} input @param {Child} emblem @param {string} title @param {string} detail */
const option = (input, emblem, title, detail) =>
  html(
    "label",
    { class: "option" },
    html("input", { type: "radio", ...input }),
    html("span", {}, html("strong", {}, title), " ", html("small", {}, detail)),
    emblem,
  );

/** @param {string} legend @param {Child[]} options */
const group = (legend, options) =>
  html("fieldset", {}, html("legend", {}, legend), html("div", { class: "options" }, ...options));

/** @param {number} level */
const pips = (level) =>
  html("span", { class: "pips", "aria-hidden": "true" }, "●".repeat(level + 1) + "○".repeat(4 - level));

/** @param {import("./types.js").TwoPlayerGame} game @param {import("./types.js").Screen} visit */
export async function setupScreen(game, { root, signal, path }) {
  const { opponents } = await post("opponents", { game }, signal);
  const words = t[game];
  const last = load(`${game}.setup`, { opponent: "", person: 0, variants: /** @type {string[]} */ ([]) });
  const chosen = [TWO_PEOPLE, ...opponents.map(({ id }) => id)].includes(last.opponent)
    ? last.opponent
    : opponents[0].id;
  const rival = (/** @type {import("./types.js").Opponent} */ opponent) => {
    const { id, level, run } = opponent;
    const detail = level === null ? (run ?? t.setup.given) : words.levels[level];
    return option(
      { name: "opponent", value: id, checked: id === chosen },
      level !== null && pips(level),
      nameOf(opponent),
      detail,
    );
  };
  const twoPeople = { name: "opponent", value: TWO_PEOPLE, checked: chosen === TWO_PEOPLE };
  const levels = opponents.filter(({ level }) => level !== null).map(rival);
  const others = opponents.filter(({ level }) => level === null).map(rival);
  const side = (/** @type {string} */ name, /** @type {number} */ seat) =>
    option(
      { name: "person", value: seat, checked: seat === last.person },
      icon(SEAT_ICONS[game][seat]),
      name,
      words.goals[seat],
    );
  const sides = group(t.setup.side, words.seats.map(side));
  const variant = (/** @type {string} */ value) => {
    const input = { type: "checkbox", name: "variant", value, checked: last.variants.includes(value) };
    return option(input, null, lookUp(t.ants.variants, value, value), lookUp(t.ants.variantRules, value, ""));
  };
  const position = html("input", {
    name: "position",
    value: path[1],
    placeholder: "3/3/7/3F3/HHHHHHH/HHH/HHH h",
    spellcheck: "false",
  });
  const form = html(
    "form",
    { class: "card" },
    group(t.setup.opponent, [...levels, option(twoPeople, null, t.setup.twoPeople, words.twoPeople)]),
    others.length > 0 && group(t.setup.others, others),
    sides,
    game === "ants" && group(t.setup.variants, Object.keys(t.ants.variants).map(variant)),
    game === "fox" &&
      html(
        "details",
        { open: Boolean(path[1]) },
        html("summary", {}, t.setup.fromPosition),
        html("label", { class: "field" }, t.position, position),
      ),
    controls(
      html("button", { class: "button primary" }, t.setup.start),
      load(`${game}.game`, "") && link(t.backToGame, `#/${game}`),
    ),
  );

  const offerSides = () => (sides.hidden = new FormData(form).get("opponent") === TWO_PEOPLE);
  const start = async () => {
    const data = new FormData(form);
    const setup = {
      opponent: data.get("opponent"),
      person: Number(data.get("person")),
      variants: data.getAll("variant"),
    };
    save(`${game}.setup`, setup);
    const opponent = setup.opponent === TWO_PEOPLE ? null : setup.opponent;
    await begin(game, { ...setup, opponent, position: position.value.trim() || null }, signal);
    location.replace(`#/${game}`);
  };
  form.addEventListener("change", offerSides);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    clearAlert();
    start().catch(report);
  });
  offerSides();
  root.className = "sheet";
  fill(root, html("h1", {}, t.titles[game]), html("p", { class: "lead" }, words.pitch), form, manual(words));
}

// What players and runs are called on the page. Runs store each built-in player under one name, in either language.

import { lookUp, t } from "./i18n/index.js";

/** Translates a built-in name, and a remark such as "(simulated)" after any name. @param {string} stored */
export function playerName(stored) {
  const [, name = stored, remark] = /^(.+) \(([^()]+)\)$/.exec(stored) ?? [];
  const translated = lookUp(t.playerNames, name, name);
  return remark ? `${translated} (${lookUp(t.playerRemarks, remark, remark)})` : translated;
}

/** @param {import("./types.js").RunLabel} run */
export function runTitle({ name, person, players, isMatch }) {
  if (person !== null) return t.replay.personsGames(playerName(person));
  return isMatch ? t.replay.match(players.map(playerName)) : name;
}

/** @param {string[]} variants @param {boolean} isFair Whether the games began at the fair start. */
export const variantNames = (variants, isFair = false) => [
  ...variants.map((name) => (name === "mixed" ? t.ants.mixedVariants : lookUp(t.ants.variants, name, name))),
  ...(isFair ? [t.fox.fairStart] : []),
];

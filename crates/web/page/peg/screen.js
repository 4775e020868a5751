// Which screen of peg solitaire an address stands for.

import { hasCode, post } from "../api.js";
import { savedAttempt, toRequest } from "./attempt.js";
import { chooseScreen } from "./choose.js";
import { editScreen } from "./edit.js";
import { PegScreen } from "./play.js";
import { solutionScreen } from "./solution.js";

/** Null if the server no longer offers the attempt's board, or offers another by that name.
 * @param {import("./attempt.js").Attempt} attempt @param {AbortSignal} signal */
async function snapshotOf({ puzzle, jumps }, signal) {
  try {
    return await post("peg/show", toRequest(puzzle, jumps), signal);
  } catch (error) {
    if (hasCode(error, "noSuchBoard") || hasCode(error, "badPosition") || hasCode(error, "illegalMove")) return null;
    throw error;
  }
}

/** @param {import("../types.js").Screen} screen */
export async function pegScreen(screen) {
  if (screen.path[0] === "new") return chooseScreen(screen);
  if (screen.path[0] === "edit") return editScreen(screen);
  const attempt = savedAttempt();
  const snapshot = await snapshotOf(attempt, screen.signal);
  if (!snapshot) return chooseScreen(screen, true);
  if (screen.path[0] === "solution") return solutionScreen(attempt.puzzle, screen);
  return new PegScreen(attempt, snapshot, screen).start();
}

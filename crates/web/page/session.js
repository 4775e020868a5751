// A two-player game that the server holds. The browser remembers only which one.

import { post, isApiError, report, warn } from "./api.js";
import { prefersReducedMotion, set } from "./dom.js";
import { load, save } from "./storage.js";
import { t } from "./i18n/index.js";

/** @typedef {import("./types.js").AnyGame} AnyGame */
/** @typedef {import("./types.js").TwoPlayerGame} TwoPlayerGame */

/** The least time before the opponent's move shows, so that the eye can follow. */
const PAUSE_MS = 550;

/** @param {TwoPlayerGame} game @param {object} choices @param {AbortSignal} signal */
export async function begin(game, choices, signal) {
  save(`${game}.game`, (await post("game/new", { game, ...choices }, signal)).id);
}

/** The game in progress, if there is one. @param {TwoPlayerGame} game @param {AbortSignal} signal */
export async function resume(game, signal) {
  const id = load(`${game}.game`, "");
  try {
    return id ? await post("game/show", { id }, signal) : null;
  } catch (error) {
    if (!isApiError(error, 404)) throw error;
    save(`${game}.game`, "");
    return null;
  }
}

/** @template {AnyGame} State */
export class Session {
  /** The request in flight. A new one takes its place. */
  #request = new AbortController();
  #visit;
  #draw;

  /** @param {State} state @param {import("./types.js").Screen} visit @param {(state: State, before: State) => void} draw */
  constructor(state, visit, draw) {
    this.state = state;
    this.#visit = visit;
    this.#draw = draw;
    visit.signal.addEventListener("abort", () => this.#request.abort());
  }

  get opponentsTurn() {
    const { opponent, turn, person } = this.state;
    return opponent !== null && turn !== null && turn !== person;
  }

  start() {
    return this.#run(async () => this.state);
  }

  /** @param {string} move */
  play(move) {
    return this.#run((signal) => post("game/move", { ...at(this.state), move }, signal));
  }

  /** @param {boolean} hand Whether to show the hand of the person to move, when two play. */
  refresh(hand = false) {
    return this.#run((signal) => post("game/show", { id: this.state.id, hand }, signal));
  }

  /** These may interrupt the opponent, whose move the server may have made already. @param {"undo" | "resign"} action */
  interrupt(action) {
    return this.#run(async (signal) => {
      const now = await post("game/show", { id: this.state.id }, signal);
      return (action === "undo" ? now.canUndo : !now.outcome) ? post(`game/${action}`, at(now), signal) : now;
    });
  }

  /** @param {(signal: AbortSignal) => Promise<AnyGame>} request @returns {Promise<void>} */
  async #run(request) {
    if (this.#visit.signal.aborted) return;
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    set(this.#visit.root, { "data-busy": true });
    try {
      this.#take(await request(signal));
      if (this.opponentsTurn) this.#take(await this.#reply(signal));
    } catch (error) {
      if (isApiError(error, 409)) await this.refresh();
      else report(error, () => (isApiError(error, 404) ? location.reload() : this.refresh()));
    } finally {
      if (!signal.aborted) set(this.#visit.root, { "data-busy": false });
    }
  }

  /** @param {AbortSignal} signal */
  async #reply(signal) {
    const pause = new Promise((resolve) => setTimeout(resolve, prefersReducedMotion() ? 0 : PAUSE_MS));
    const [state] = await Promise.all([post("game/reply", at(this.state), signal), pause]);
    signal.throwIfAborted();
    return state;
  }

  /** @param {AnyGame} state */
  #take(state) {
    const before = this.state;
    this.state = /** @type {State} */ (state);
    if (state.unsaved) warn(t.unsaved, state.unsaved);
    this.#draw(this.state, before);
  }
}

/** @param {AnyGame} state */
const at = (state) => ({ id: state.id, plies: state.moves.length });

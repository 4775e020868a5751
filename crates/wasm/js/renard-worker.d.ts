import type { Address, Choice, Game, Options, Player, Seed, Situation } from "./renard.js";

/** A `Player` in a Web Worker, so that the page stays live while it thinks. Bad input rejects the promise. */
export interface WorkerPlayer extends Pick<Player, "name" | "game" | "start" | "engine" | "warnings"> {
  newGame(seed: Seed): Promise<void>;
  choose(game?: Game): Promise<Choice>;
  situation(game?: Game): Promise<Situation>;
  /** Ends the worker at once, even while it thinks. Every call that is waiting, or comes later, is rejected. */
  terminate(): void;
}

/** As `loadPlayer`, in a worker of its own. */
export function loadWorkerPlayer(level: Address | object, options?: Options): Promise<WorkerPlayer>;

/** What is known of one visitor: a few numbers for each side. Store it as JSON. `null` is a new visitor. */
export type Visitor = Readonly<Record<string, { rating: number; deviation: number; games: number }>> | null;

/** The opponent for a visitor's next game. It is plain data, so a page can store it while the game lasts. */
export interface Pick {
  /** The visitor's side. */
  side: string;
  /** A level for `loadPlayer`. It has a `start` if its games do not begin at the usual one. */
  level: { start?: string };
  /** The rating of the visitor who would beat it half the time. */
  rating: number;
  /** This visitor's chance of beating it. */
  chance: number;
  /** Set if the ladder cannot give the share that was asked for: it is too easy for this visitor, or too hard. */
  limit: "tooEasy" | "tooHard" | null;
  /** An opponent from the handicap start, if there is a limit and that comes nearer. Offer it. */
  handicap: Pick | null;
}

/** Levels of every strength. It keeps nothing about visitors. */
export interface Ladder {
  /** The sides that a visitor may take. */
  readonly sides: readonly string[];
  /** The opponent against whom a visitor on this side should win about `share` of the games. The default is 0.5. */
  pick(visitor: Visitor | undefined, side: string, share?: number): Pick;
  /** The visitor after a game against an opponent that was picked. A draw is not a win. */
  record(visitor: Visitor | undefined, pick: Pick, result: "win" | "loss" | "draw"): NonNullable<Visitor>;
}

/** Takes the parsed contents of the `ladder.json` that `renard calibrate --adaptive` writes. */
export function readLadder(file: object): Ladder;

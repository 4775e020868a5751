// The server's answers. A seat is 0 for the hens or light, and 1 for the fox or dark.

/**
 * @typedef {"fox" | "ants"} TwoPlayerGame
 * @typedef {[number, number]} Pair
 * @typedef {{ id: string, name: string, level: number | null, run?: string | null }} Opponent
 * @typedef {{ winner: number | null, reason: string }} Outcome
 * @typedef {{ root: HTMLElement, signal: AbortSignal, path: string[] }} Screen A screen's place, lifetime and address.
 */

/**
 * @template Snapshot, Choices
 * @typedef {object} GameState
 * @property {string} id
 * @property {string[]} variants
 * @property {Opponent | null} opponent
 * @property {number | null} person
 * @property {string | null} opening
 * @property {string[]} moves
 * @property {number | null} turn
 * @property {Outcome | null} outcome
 * @property {Snapshot} snapshot
 * @property {Choices | null} choices
 * @property {boolean} rings
 * @property {boolean} canUndo
 * @property {boolean} helped
 * @property {string | null} storedIn
 * @property {string} [unsaved]
 */

/**
 * @typedef {GameState<unknown, unknown>} AnyGame
 * @typedef {{ position: string, hens: string[], fox: string, threatened: string[], housed: number,
 *   last: string[], taken: string[] }} FoxSnapshot
 * @typedef {{ text: string, path: string[], takes: string[] }} Way
 * @typedef {GameState<FoxSnapshot, { ways: Way[] }>} FoxGame
 * @typedef {{ score: number, pliesToWin: number | null, depth: number, nodes: number, line: string[],
 *   path: string[] }} Search
 * @typedef {{ missing?: number, error?: string, hensWin?: boolean, movesToWin?: number | null,
 *   inTime?: boolean | null }} Verdict
 * @typedef {{ name: string, description: string, value: number, score: number }} Share
 * @typedef {{ judge: Opponent | null, search: Search | null, shares: Share[], area: string[],
 *   table: Verdict | null }} Analysis
 */

/**
 * @typedef {{ pattern: string, at: Pair, height: number }} Tile
 * @typedef {{ at: Pair, height: number }} Site
 * @typedef {Pair[][]} Territory Its triangles, each as three corners.
 * @typedef {{ tiles: Tile[], base: number, circles: Pair[], territories: Territory[][], scores: string[],
 *   turnsLeft: number[] }} AntsSnapshot
 * @typedef {{ hand: string[], sites: Site[], scoresAfter: Record<string, string[]> }} AntsChoices
 * @typedef {GameState<AntsSnapshot, AntsChoices>} AntsGame
 */

/**
 * @typedef {{ text: string, from: string, over: string, to: string }} Jump
 * @typedef {{ board: string, holes: { name: string, at: Pair }[], start: string, target: string, pegs: string[],
 *   legal: Jump[], ending: "solved" | "wrongHole" | "stuck" | null }} PegSnapshot
 * @typedef {{ status: "solvable", path: Jump[] } | { status: "unknown" } | { status: "unsolvable", proof: string,
 *   undo: "exactly" | "atMost" | "never" | "unknown", undoCount: number }} Hint
 * @typedef {{ start: string, target: string, pegs: number }} Graded
 */

/**
 * @typedef {{ value: number | null, low: number | null, high: number | null }} Estimate
 * @typedef {{ name: string, level: number | null, fair: number[][], practice: number[] }} ScoreRow
 * @typedef {{ run: string | null, rows: ScoreRow[], rated: number, rating: Estimate | null,
 *   player: string | null }} Results
 * @typedef {{ id: string, name: string, game: TwoPlayerGame, variants: string[], created: number }} Run
 * @typedef {{ number: number, players: string[], outcome: Outcome, plies: number }} Summary
 * @typedef {Summary & { variants: string[], moves: string[] }} Stored
 * @typedef {Stored & { game: "fox", opening: string, snapshots: FoxSnapshot[] }} StoredFox
 * @typedef {Stored & { game: "ants", snapshots: AntsSnapshot[] }} StoredAnts
 */

/**
 * @typedef {Record<`game/${"new" | "show" | "move" | "reply" | "undo" | "resign"}`, AnyGame> & {
 *   "opponents": { opponents: Opponent[] },
 *   "record": Results,
 *   "fox/analyse": Analysis,
 *   "peg/boards": { boards: (PegSnapshot & { levels: Graded[][] })[] },
 *   "peg/show": PegSnapshot,
 *   "peg/hint": Hint,
 *   "runs/list": { runs: Run[] },
 *   "runs/games": { name: string, game: TwoPlayerGame, total: number, pageSize: number, games: Summary[] },
 *   "runs/game": StoredFox | StoredAnts,
 * }} Answers
 */

export {};

// Where a run's games are. They are numbered from 1.

/** @param {string} run @param {number} first */
export const listAddress = (run, first) => `#/replay/${encodeURIComponent(run)}/${first}`;

/** @param {string} run @param {number} game */
export const gameAddress = (run, game) => `#/replay/${encodeURIComponent(run)}/game/${game}`;

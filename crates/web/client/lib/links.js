// Addresses that several pages lead to.

/** @param {object} subject What to watch, as the replay routes take it. */
export const replayLink = (subject) => `#/replay/${encodeURIComponent(JSON.stringify(subject))}`;

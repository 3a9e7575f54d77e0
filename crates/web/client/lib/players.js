// How a player is told from the others: by a colour and, since no set of colours suits every eye, always by name too.

import { h } from "./dom.js";

// The first seven are Okabe and Ito's, with their blue moved toward violet so that it shows on the sea. Each has the
// ink that reads on it.
const COLOURS = [
  ["#f0e442", "#14181f"],
  ["#d55e00", "#fff"],
  ["#7560f0", "#fff"],
  ["#cc79a7", "#14181f"],
  ["#56b4e9", "#14181f"],
  ["#e69f00", "#14181f"],
  ["#009e73", "#fff"],
  ["#f2f2f2", "#14181f"],
  ["#882255", "#fff"],
  ["#332288", "#fff"],
  ["#99ddcc", "#14181f"],
  ["#ffaabb", "#14181f"],
  ["#666611", "#fff"],
  ["#aa4499", "#fff"],
];
const GOLDEN_ANGLE = 137.5;

/** For the seats past the list: hues far apart, by turns pale and deep. It is in hex, to which the map adds an alpha. @param {number} seat */
function furtherColour(seat) {
  const light = [0.74, 0.3, 0.55][seat % 3];
  const channel = (/** @type {number} */ offset) => {
    const sector = (offset + (seat * GOLDEN_ANGLE) / 30) % 12;
    const level = light - 0.75 * Math.min(light, 1 - light) * Math.max(-1, Math.min(sector - 3, 9 - sector, 1));
    return Math.round(255 * level)
      .toString(16)
      .padStart(2, "0");
  };
  return [`#${[0, 8, 4].map(channel).join("")}`, light > 0.5 ? "#14181f" : "#fff"];
}

/** @type {Record<string, string[]>} */
const OF_ROLE = { barbarian: ["#1c1c1c", "#ff8a7a"], city_state: ["#8b93a0", "#14181f"] };

/** Its colour and its ink. @param {{ id: number, role?: string } | undefined} player */
export function coloursOf(player) {
  return player ? (OF_ROLE[player.role ?? ""] ?? COLOURS[player.id] ?? furtherColour(player.id)) : OF_ROLE.city_state;
}

/** @param {Scene} scene @param {number | null} id */
export const playerIn = (scene, id) => scene.players.find((player) => player.id === id);

/** Those whose score is known, the best first. @param {Scene} scene */
export const ranked = (scene) =>
  scene.players.filter(({ score }) => score !== null).sort((a, b) => Number(b.score) - Number(a.score));

/** @param {string} name */
export const initials = (name) => [...name].slice(0, 2).join("");

/** @param {{ id: number, name: string, role?: string } | undefined} player */
export function badge(player) {
  const [colour, ink] = coloursOf(player);
  return h(
    "span.badge",
    { "--colour": colour, "--ink": ink, title: player?.name, "aria-hidden": true },
    initials(player?.name ?? "?"),
  );
}

// Glyphs on a grid of 24, for the page and for the map.

import { svg } from "./dom.js";

/** @param {number} x @param {number} y @param {number} r */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** @type {Record<string, string>} */
export const GLYPHS = {
  sword: "M21 3l-.6 4.6-8.7 8.7 2.3 2.3-1.7 1.7-3.2-3.2L5 21.2 2.8 19l4.1-4.1-3.2-3.2L5.4 10l2.3 2.3 8.7-8.7z",
  bow: "M4 2.5C14 2.5 21.5 10 21.5 20H19C19 11.5 12.5 5 4 5zM4 4.2l1-.7L20.5 19l-.7 1zM22 2l-1.2 6-1.7-1.7L5.4 20H2.5l1.5-1.4L17.7 4.9 16 3.2z",
  culture: `M9 4.5L21 2v15h-2.2V7.2l-7.6 1.6V19H9z${disc(7.2, 19, 3.4)}${disc(17.2, 17, 3.4)}`,
  faith: "M12 1.5c1 4.5 7 7.5 7 13.5a7 7 0 0 1-14 0c0-2.5 1.2-4.5 3-6 .2 2 1 3 2 3.5C9.5 8.5 10 4.5 12 1.5z",
  shield: "M12 2l8 3v6.5c0 5-3.5 8.7-8 10.5-4.5-1.8-8-5.5-8-10.5V5z",
  rider: "M6 22c0-5 4-6.5 5.5-10L8 13.5 5.5 15 3 12l5.5-6.5L9.5 2l2.5 2.5C18 5 20.5 11 19.5 22z",
  siege: `M2 13.5L20 4l2 4.2-9 6.3a5.5 5.5 0 0 0-8.5 2.5z${disc(9.5, 18.5, 3.8)}`,
  ship: "M2 16h20l-3.5 5.5h-13zM12.5 2c4.5 3 7 7.5 7 12.5h-7zM11 5v9.5H4.5C6 10.5 8 7.5 11 5z",
  aircraft:
    "M12 1.5c1 0 1.7 1.3 1.7 3V9l8.3 5v2.5l-8.3-2.5v4.5l2.3 2v2l-4-1.2-4 1.2v-2l2.3-2V14L2 16.5V14l8.3-5V4.5c0-1.7.7-3 1.7-3z",
  missile: "M12 1c2.3 2 3.2 4.5 3.2 7v7.5L19 19v3l-4.5-2h-5L5 22v-3l3.8-3.5V8c0-2.5.9-5 3.2-7z",
  spy: `M7 3.5h10l1.5 6.5H23v2H1v-2h4.5z${disc(7, 17.5, 3.5)}${disc(17, 17.5, 3.5)}M10.5 16.5h3V18h-3z`,
  settler: "M5 2h2.3v20H5zM8.5 3H21l-3.5 4.7L21 12.5H8.5z",
  worker: "M4 5.5C10 1 17.5 3 21 10l-1.3 1c-1.6-1.5-3.2-2.6-4.7-3.3L6.5 22 4 20.5 12.3 6.7C10 6.2 7.3 6.3 4.5 7z",
  scout: `M1 12c3-5 6.5-7.5 11-7.5S20 7 23 12c-3 5-6.5 7.5-11 7.5S4 17 1 12z${disc(12, 12, 5)}${disc(12, 12, 2.5)}`,
  star: "M12 2l3 6.8 7.3.7-5.5 4.9 1.6 7.2L12 17.8l-6.4 3.8 1.6-7.2-5.5-4.9L9 8.8z",
  animal: `M12 11c3 0 6.5 4.5 6.5 7.5S15 20.5 12 20.5 5.5 21.5 5.5 18.5 9 11 12 11z${disc(4, 10.5, 2.3)}${disc(9, 5.5, 2.5)}${disc(15, 5.5, 2.5)}${disc(20, 10.5, 2.3)}`,
  food: "M12 7.5c4-2.5 8.5-.5 8.5 5 0 5-4 10.5-8.5 8.5-4.5 2-8.5-3.5-8.5-8.5 0-5.5 4.5-7.5 8.5-5zM12 6c0-3 2-4.5 4.5-4.5C16.5 4.5 14.5 6 12 6z",
  production: "M9 3.5L13 2l9 9-4 4-4-4L5 21.5 2.5 19 12 9.5z",
  commerce: `${disc(12, 12, 9.5)}M12 6.5L16 12l-4 5.5L8 12z`,
  science: "M8.5 2h7v2h-1v5l6.3 10.5c.6 1.2 0 2.5-1.5 2.5H4.7c-1.5 0-2.1-1.3-1.5-2.5L9.5 9V4h-1z",
  luxury: "M7 3.5h10l5 6L12 21.5 2 9.5z",
  strategic: "M7.5 4h9l2 7h-13zM3.5 13h17l2 7h-21z",
  crown: "M2 6l5.5 5L12 3l4.5 8L22 6l-2 14H4z",
  city: "M3 21V8h3v2h2V4h2.5v2h3V4H16v6h2V8h3v13h-6.5v-4a2.5 2.5 0 0 0-5 0v4z",
  talk: "M4 3.5h16a2 2 0 0 1 2 2V15a2 2 0 0 1-2 2h-8l-6 5v-5H4a2 2 0 0 1-2-2V5.5a2 2 0 0 1 2-2z",
  folder: "M2 5h7l2.5 2.5H22V20H2z",
  file: "M5 2h9l5 5v15H5z",
  up: "M12 6l8 10H4z",
  down: "M12 18L4 8h16z",
  pin: "M12 2a7 7 0 0 1 7 7c0 5-7 13-7 13S5 14 5 9a7 7 0 0 1 7-7z",
  play: "M7 4l13 8-13 8z",
  pause: "M6 4h4v16H6zM14 4h4v16h-4z",
  back: "M5 5h2.5v14H5zM19 5v14L9 12z",
  forward: "M16.5 5H19v14h-2.5zM5 5v14l10-7z",
  close: "M5 6.5L6.5 5l5.5 5.5L17.5 5 19 6.5 13.5 12l5.5 5.5-1.5 1.5-5.5-5.5L6.5 19 5 17.5l5.5-5.5z",
};

/** @param {string} name */
export function icon(name) {
  const attributes = { viewBox: "0 0 24 24", class: `icon ${name}`, "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: GLYPHS[name] ?? GLYPHS.star, "fill-rule": "evenodd" }));
}

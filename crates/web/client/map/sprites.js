// The small pictures on tiles, each drawn on a square of 100 and kept at every size that is used.

import { GLYPHS } from "../lib/icons.js";

/** @typedef {[string, string, number?]} Shape A path, its colour, and its width if it is a line. */

/** @type {(x: number, y: number) => Shape[]} */
const pine = (x, y) => [
  [`M${x - 2} ${y}h4v7h-4z`, "#5a4630"],
  [`M${x} ${y - 34}l10 18h-4l9 17h-30l9-17h-4z`, "#3b7a4c"],
  [`M${x} ${y - 34}l10 18h-4l9 17h-15z`, "#2b5f3d"],
];
/** @type {(x: number, y: number) => Shape[]} */
const palm = (x, y) => [
  [`M${x} ${y + 6}q3-12 0-24`, "#5a4630", 4],
  [
    `M${x} ${y - 19}q-13-4-17 8M${x} ${y - 19}q13-4 17 8M${x} ${y - 19}q-6-12-15-8M${x} ${y - 19}q6-12 15-8`,
    "#1f6b4a",
    7,
  ],
];
/** @type {(x: number, y: number) => Shape[]} */
const hill = (x, y) => [
  [`M${x - 30} ${y}q30-54 60 0z`, "#6b562e45"],
  [`M${x - 2} ${y - 27}q17 0 32 27h-20q2-16-12-27z`, "#3d2f1438"],
  [`M${x - 30} ${y}q30-54 60 0`, "#4d3d1c77", 2.5],
];
/** @type {(x: number, y: number, roof: string) => Shape[]} */
const house = (x, y, roof) => [
  [`M${x - 8} ${y}h16v-11h-16z`, "#f4ecd9"],
  [`M${x - 11} ${y - 10}l11-10 11 10z`, roof],
];
/** @type {(colour: string, glyph: string) => Shape[]} */
const token = (colour, glyph) => [
  ["M6 22a16 16 0 1 0 32 0a16 16 0 1 0-32 0", "#18202bd9"],
  [`glyph:${glyph}`, colour],
];

/** @type {Record<string, Shape[]>} */
const ART = {
  lush: [["M24 40l2-7m3 7l3-6M62 72l2-7m3 7l3-6", "#5f9149", 2.5]],
  dry: [["M22 66h12m8 0h5M56 34h14m5 0h4", "#9e9855", 2.5]],
  desert: [["M16 42q12-10 24-2M52 70q14-11 28-2", "#cdb67c", 2.5]],
  cold: [["M28 34h1M66 44h1M42 70h1M74 74h1", "#e4eae4", 5]],
  hills: [...hill(62, 54), ...hill(40, 80)],
  peak: [
    ["M46 86L72 34l26 52z", "#767880"],
    ["M2 88L42 8l40 80z", "#9a9ca3"],
    ["M42 8l40 80H50l4-26-9-12z", "#6b6e78"],
    ["M42 8l15 30-9-4-5 9-6-9-10 4z", "#f6f8fa"],
  ],
  woods: [...pine(50, 44), ...pine(26, 70), ...pine(72, 78)],
  tropics: [...palm(54, 40), ...palm(26, 70), ...palm(72, 82)],
  oasis: [["M24 68a26 13 0 1 0 52 0a26 13 0 1 0-52 0", "#4a94c0"], ...palm(62, 56)],
  reeds: [
    ["M16 46h26M54 76h30", "#5c9a8a", 4],
    ["M24 44v-13m7 13l3-11M64 74v-13m7 13l3-11", "#55803f", 3],
  ],
  farm: [
    ["M34 56h54l-8 32H26z", "#e2c668"],
    ["M46 58l-7 28M60 58l-7 28M74 58l-7 28", "#b39538", 2.5],
  ],
  mine: [
    ["M54 88q0-28 17-28t17 28z", "#3a352f"],
    ["M58 88V68h26v20", "#c9a36a", 4.5],
  ],
  town: [...house(72, 70, "#b4553c"), ...house(48, 86, "#96503c")],
  hut: [
    ["M30 74h40V54H30z", "#e9d7ac"],
    ["M22 56l28-30 28 30z", "#a5753a"],
    ["M45 74h10V61H45z", "#4a3821"],
  ],
  pen: [["M46 74h42M46 83h42M51 68v21M67 68v21M83 68v21", "#7b5b36", 3.5]],
  fort: [["M48 88V60h8v6h7v-6h8v6h7v-6h8v28z", "#6f727b"]],
  nets: [
    ["M46 74h40l-8 12H54z", "#e9d7ac"],
    ["M66 48l14 23H66z", "#ffffff"],
  ],
  food: token("#a7e08a", "food"),
  luxury: token("#f3a9dd", "luxury"),
  strategic: token("#dbe3ec", "strategic"),
};
const NEVER_MIRRORED = ["peak", "hills", "food", "luxury", "strategic"];

/** @type {Map<string, HTMLCanvasElement>} */
const kept = new Map();

/** @param {string} look @param {number} mirrored @param {number} pixels */
function draw(look, mirrored, pixels) {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(pixels / 100, pixels / 100);
  if (mirrored && !NEVER_MIRRORED.includes(look)) pen.transform(-1, 0, 0, 1, 100, 0);
  pen.lineCap = pen.lineJoin = "round";
  for (const [path, colour, width] of ART[look]) {
    pen.fillStyle = colour;
    pen.strokeStyle = colour;
    pen.lineWidth = width ?? 1;
    if (path.startsWith("glyph:")) drawGlyph(pen, path.slice("glyph:".length), 22, 22, 21);
    else if (width) pen.stroke(new Path2D(path));
    else pen.fill(new Path2D(path));
  }
  return canvas;
}

/** @param {CanvasRenderingContext2D} pen @param {string} look @param {number} mirrored @param {number} scale @param {number[]} box */
export function stamp(pen, look, mirrored, scale, [x, y, width, height]) {
  if (!ART[look]) return;
  const pixels = Math.ceil(scale * devicePixelRatio);
  const key = `${look} ${mirrored} ${pixels}`;
  const sprite = kept.get(key) ?? draw(look, mirrored, pixels);
  kept.set(key, sprite);
  pen.drawImage(sprite, x, y, width, height);
}

const PATHS = Object.fromEntries(Object.entries(GLYPHS).map(([name, path]) => [name, new Path2D(path)]));

/** Centred, in the pen's fill. @param {CanvasRenderingContext2D} pen @param {string} name @param {number} x @param {number} y @param {number} size */
export function drawGlyph(pen, name, x, y, size) {
  pen.save();
  pen.transform(size / 24, 0, 0, size / 24, x - size / 2, y - size / 2);
  pen.fill(PATHS[name] ?? PATHS.star, "evenodd");
  pen.restore();
}

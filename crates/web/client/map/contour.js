// Rounded outlines of sets of tiles, by marching squares over the tiles' centres. The centres of hexes make triangles.

import { shiftOf, tileAt, wobble } from "./geometry.js";

/** @typedef {{ scene: Scene, column: number, row: number, size: number }} Patch A square of tiles. */

const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
/** Into the square, from its top, right, bottom and left sides. */
const INWARD = [
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 0],
];
const BEND = 0.29;
/** The corners of the two triangles under a row of hexes that lies west, and under one that lies east. */
const HALVES = [
  [
    [0, 1, 3],
    [1, 2, 3],
  ],
  [
    [0, 1, 2],
    [0, 2, 3],
  ],
];
/** How far toward a hex's corner an outline keeps to its side. A hex's sides are short, so it also strays less. */
const HEX_BEND = 0.8;
const HEX_ROUGH = 0.7;

/**
 * @param {Patch} patch
 * @param {(tile: number) => boolean} holds
 * @param {number} grow How far past the tiles' edges the outline lies.
 * @param {number} rough How far it may stray.
 */
export function contour({ scene, column, row, size }, holds, grow, rough) {
  const area = new Path2D();
  const edge = new Path2D();
  for (let y = row - 1; y < row + size; y++) {
    // Whole squares are joined into runs, which fill much faster.
    let run = 0;
    const shifts = [shiftOf(scene, y), shiftOf(scene, y + 1)];
    /** @type {(x: number, width: number) => number[][]} */
    const cell = (x, width) => CORNERS.map(([dx, dy]) => [x + 0.5 + dx * width + shifts[dy], y + 0.5 + dy]);
    for (let x = column - 1; x <= column + size; x++) {
      const tiles = CORNERS.map(([dx, dy]) => tileAt(scene, x + dx, y + dy));
      const inside = tiles.map(holds);
      if (x < column + size && inside.every(Boolean)) {
        run++;
        continue;
      }
      if (run) polygon(area, cell(x - run, run));
      run = 0;
      if (!inside.includes(true)) continue;
      const corners = cell(x, 1);
      if (!scene.hexes) {
        trace(area, edge, corners, inside, (side) => crossing(corners[0], tiles, inside, side, grow, rough));
        continue;
      }
      for (const half of HALVES[2 * shifts[0]]) {
        const three = half.map((at) => ({ point: corners[at], tile: tiles[at], isInside: inside[at] }));
        const cross = (/** @type {number} */ side) => hexCrossing(three, side, grow, rough * HEX_ROUGH);
        trace(
          area,
          edge,
          half.map((at) => corners[at]),
          half.map((at) => inside[at]),
          cross,
        );
      }
    }
  }
  return { area, edge };
}

/** @param {Path2D} path @param {number[][]} points */
export function polygon(path, [[x, y], ...rest]) {
  path.moveTo(x, y);
  for (const [x, y] of rest) path.lineTo(x, y);
  path.closePath();
}

/**
 * Where the outline crosses a side, and the point that it then bends toward. The square beyond finds the same crossing.
 * @param {number[]} corner @param {number[]} tiles @param {boolean[]} inside @param {number} side @param {number} grow @param {number} rough
 */
function crossing([x, y], tiles, inside, side, grow, rough) {
  const first = [0, 1, 3, 0][side];
  const along = 0.5 + rough * wobble(tiles[first], side % 2) + (inside[first] ? grow : -grow);
  const [dx, dy] = side % 2 ? [CORNERS[first][0], along] : [along, CORNERS[first][1]];
  return [x + dx, y + dy, x + dx + BEND * INWARD[side][0], y + dy + BEND * INWARD[side][1]];
}

/**
 * The same for a triangle of hexes, whose middle is the corner at which they meet.
 * @param {{ point: number[], tile: number, isInside: boolean }[]} three @param {number} side @param {number} grow @param {number} rough
 */
function hexCrossing(three, side, grow, rough) {
  const ends = [three[side], three[(side + 1) % 3]];
  const [from, to] = ends.sort((a, b) => a.point[1] - b.point[1] || a.point[0] - b.point[0]);
  const far = three[(side + 2) % 3].point;
  const slope = 2 * (to.point[0] - from.point[0]) + 1;
  const along = 0.5 + rough * wobble(from.tile, slope) + (from.isInside ? grow : -grow);
  const at = from.point.map((start, axis) => start + along * (to.point[axis] - start));
  const inward = far.map((end, axis) => (end - (from.point[axis] + to.point[axis]) / 2) / 3);
  return [...at, ...at.map((start, axis) => start + HEX_BEND * inward[axis])];
}

/**
 * @param {Path2D} area @param {Path2D} edge @param {number[][]} corners @param {boolean[]} inside
 * @param {(side: number) => number[]} cross
 */
function trace(area, edge, corners, inside, cross) {
  const start = inside.indexOf(true);
  if (start < 0) return;
  area.moveTo(corners[start][0], corners[start][1]);
  /** @type {number[]} */
  let leaving = [];
  for (let step = 0; step < corners.length; step++) {
    const side = (start + step) % corners.length;
    const next = (start + step + 1) % corners.length;
    if (inside[side] !== inside[next]) {
      const [px, py, cx, cy] = cross(side);
      if (inside[side]) {
        area.lineTo(px, py);
        edge.moveTo(px, py);
        leaving = [cx, cy];
      } else {
        for (const path of [area, edge]) path.bezierCurveTo(leaving[0], leaving[1], cx, cy, px, py);
      }
    }
    if (inside[next]) area.lineTo(corners[next][0], corners[next][1]);
  }
  area.closePath();
}

// Rounded outlines of sets of tiles, by marching squares over the tiles' centres.

import { tileAt, wobble } from "./geometry.js";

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
    for (let x = column - 1; x <= column + size; x++) {
      const tiles = CORNERS.map(([dx, dy]) => tileAt(scene, x + dx, y + dy));
      const inside = tiles.map(holds);
      if (x < column + size && inside.every(Boolean)) {
        run++;
        continue;
      }
      if (run) area.rect(x - run + 0.5, y + 0.5, run, 1);
      run = 0;
      if (inside.includes(true))
        trace(area, edge, x + 0.5, y + 0.5, inside, (side) => crossing(tiles, inside, side, grow, rough));
    }
  }
  return { area, edge };
}

/**
 * Where the outline crosses a side. The square on its other side finds the same point.
 * @param {number[]} tiles @param {boolean[]} inside @param {number} side @param {number} grow @param {number} rough
 */
function crossing(tiles, inside, side, grow, rough) {
  const first = [0, 1, 3, 0][side];
  const along = 0.5 + rough * wobble(tiles[first], side % 2) + (inside[first] ? grow : -grow);
  return side % 2 ? [CORNERS[first][0], along] : [along, CORNERS[first][1]];
}

/**
 * @param {Path2D} area @param {Path2D} edge @param {number} x @param {number} y @param {boolean[]} inside
 * @param {(side: number) => number[]} cross
 */
function trace(area, edge, x, y, inside, cross) {
  const start = inside.indexOf(true);
  area.moveTo(x + CORNERS[start][0], y + CORNERS[start][1]);
  /** @type {number[]} */
  let leaving = [];
  for (let step = 0; step < 4; step++) {
    const side = (start + step) % 4;
    const next = (start + step + 1) % 4;
    if (inside[side] !== inside[next]) {
      const [dx, dy] = cross(side);
      const px = x + dx;
      const py = y + dy;
      const cx = x + dx + BEND * INWARD[side][0];
      const cy = y + dy + BEND * INWARD[side][1];
      if (inside[side]) {
        area.lineTo(px, py);
        edge.moveTo(px, py);
        leaving = [cx, cy];
      } else {
        for (const path of [area, edge]) path.bezierCurveTo(leaving[0], leaving[1], cx, cy, px, py);
      }
    }
    if (inside[next]) area.lineTo(x + CORNERS[next][0], y + CORNERS[next][1]);
  }
  area.closePath();
}

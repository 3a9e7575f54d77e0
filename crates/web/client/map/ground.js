// Paints a patch of the map: sea, land, rivers, roads, borders and fog. One unit is one tile.

import { coloursOf, playerIn } from "../lib/players.js";
import { contour, polygon } from "./contour.js";
import { pitchOf, shapeOf, shiftOf, stepFrom, tileAt, wobble } from "./geometry.js";
import { stamp } from "./sprites.js";

/** @typedef {import("./contour.js").Patch} Patch */

/** @type {Record<string, string>} They differ in lightness too, and each land has marks of its own. */
export const GROUND = {
  deep: "#1d4468",
  shallow: "#2d6a93",
  desert: "#e6d3a0",
  dry: "#bdb873",
  lush: "#7fae63",
  cold: "#9aa596",
  frozen: "#eef3f5",
};
export const UNKNOWN = "#0d1219";
const LANDS = ["desert", "dry", "lush", "cold", "frozen"];
const RELIEFS = [null, null, "hills", "peak"];
const ROUGH = 0.26;

/**
 * The look of each tile. An unseen one takes a seen neighbour's, so that the edge of the known world is no coast.
 * @param {Scene} scene @param {Catalogue} catalogue
 */
export function looksOf({ tiles, width }, catalogue) {
  const known = tiles.terrain.map((terrain, tile) => {
    if (terrain === null) return null;
    const { look } = catalogue.terrains[terrain];
    return tiles.relief[tile] === 0 && look !== "shallow" ? "deep" : look;
  });
  const near = [1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width];
  return known.map((look, tile) => look ?? known[tile + (near.find((step) => known[tile + step]) ?? 0)] ?? "deep");
}

/** @param {Patch} patch @param {(tile: number, x: number, y: number) => void} visit */
export function eachTile({ scene, column, row, size }, visit) {
  for (let y = Math.max(0, row - 1); y <= Math.min(scene.height - 1, row + size); y++) {
    for (let x = column - 1; x <= column + size; x++) visit(tileAt(scene, x, y), x, y);
  }
}

/** @param {Scene} scene @param {number} column @param {number} row */
const cornersAt = (scene, column, row) =>
  shapeOf(scene).corners.map(([dx, dy]) => [column + 0.5 + shiftOf(scene, row) + dx, row + 0.5 + dy]);

/** @param {CanvasRenderingContext2D} pen @param {Path2D} path @param {string} colour @param {number} width */
function stroke(pen, path, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(path);
}

/** @param {CanvasRenderingContext2D} pen @param {Path2D} path @param {string} colour */
function fill(pen, path, colour) {
  pen.fillStyle = colour;
  pen.fill(path);
}

/** @param {CanvasRenderingContext2D} pen @param {Patch} patch @param {string[]} looks */
function paintTerrain(pen, patch, looks) {
  pen.fillStyle = GROUND.deep;
  pen.fillRect(patch.column, patch.row, patch.size, patch.size);
  const isLand = (/** @type {number} */ tile) => LANDS.includes(looks[tile]);
  fill(pen, contour(patch, (tile) => looks[tile] !== "deep", 0, ROUGH).area, GROUND.shallow);
  const shore = contour(patch, isLand, 0.05, ROUGH);
  stroke(pen, shore.edge, "#4487ab", 0.3);
  fill(pen, shore.area, "#eadfb8");
  LANDS.forEach((look, layer) => {
    fill(pen, contour(patch, (tile) => LANDS.indexOf(looks[tile]) >= layer, 0, ROUGH).area, GROUND[look]);
  });
}

/** @param {CanvasRenderingContext2D} pen @param {Patch} patch @param {number} scale */
function paintWays(pen, patch, scale) {
  const { scene } = patch;
  const { rivers, route } = scene.tiles;
  const river = new Path2D();
  const road = new Path2D();
  const rail = new Path2D();
  /** @type {(x: number, y: number, salt: number) => [number, number]} */
  const astray = (x, y, salt) => {
    const tile = tileAt(scene, Math.floor(x), Math.floor(y));
    return [x + 0.16 * wobble(tile, salt), y + 0.16 * wobble(tile, salt + 1)];
  };
  eachTile(patch, (tile, x, y) => {
    const corners = rivers[tile] ? cornersAt(scene, x, y) : [];
    corners.forEach(([x1, y1], side) => {
      if (!((rivers[tile] >> shapeOf(scene).sides[side]) & 1)) return;
      const [x2, y2] = corners[(side + 1) % corners.length];
      const across = 0.16 * (y2 - y1);
      const down = (scene.hexes ? -0.16 : 0.16) * (x2 - x1);
      river.moveTo(...astray(x1, y1, 2));
      river.bezierCurveTo(
        (2 * x1 + x2) / 3 + across,
        (2 * y1 + y2) / 3 + down,
        (x1 + 2 * x2) / 3 - across,
        (y1 + 2 * y2) / 3 - down,
        ...astray(x2, y2, 2),
      );
    });
    if (route[tile] === null || scale < 32) return;
    const has = (/** @type {number} */ direction) => {
      const [column, row] = stepFrom(scene, x, y, direction);
      return route[tileAt(scene, column, row)];
    };
    for (const direction of scene.hexes ? [1, 2, 3] : [1, 2, 3, 4]) {
      // A slanting road is drawn only where no corner does the same job.
      const corners =
        direction % 2 === 0 ? [] : !scene.hexes ? [direction - 1, direction + 1] : direction === 1 ? [2] : [];
      if (has(direction) === null || corners.some((other) => has(other) !== null)) continue;
      const [column, row] = stepFrom(scene, x, y, direction);
      const path = route[tile] && has(direction) ? rail : road;
      path.moveTo(...astray(x + 0.5 + shiftOf(scene, y), y + 0.5, 4));
      path.lineTo(...astray(column + 0.5 + shiftOf(scene, row), row + 0.5, 4));
    }
  });
  stroke(pen, river, "#4a94c0", 0.1);
  stroke(pen, road, "#6b51306e", 0.04);
  stroke(pen, rail, "#33312e70", 0.04);
}

/** @param {CanvasRenderingContext2D} pen @param {Patch} patch @param {Catalogue} catalogue @param {string[]} looks @param {number} scale */
function paintDetail(pen, patch, catalogue, looks, scale) {
  const { sight, relief, feature, improvement, bonus } = patch.scene.tiles;
  // A hex has no room in the corners of a square.
  const width = patch.scene.hexes ? 0.9 : 1;
  const height = width / pitchOf(patch.scene);
  const lookOf = (/** @type {Drawn[]} */ list, /** @type {number | null} */ id) => (id === null ? null : list[id].look);
  eachTile(patch, (tile, x, y) => {
    if (!sight[tile]) return;
    const cover = lookOf(catalogue.features, feature[tile]);
    const works = lookOf(catalogue.improvements, improvement[tile]);
    const near =
      scale < 32
        ? []
        : [works ?? (cover || relief[tile] > 1 ? null : looks[tile]), lookOf(catalogue.bonuses, bonus[tile])];
    const box = [x + 0.5 + shiftOf(patch.scene, y) - width / 2, y + 0.5 - height / 2, width, height];
    for (const look of [RELIEFS[relief[tile]], cover, ...near]) {
      if (look) stamp(pen, look, wobble(tile, 7) > 0 ? 1 : 0, scale, box);
    }
  });
}

/** @param {CanvasRenderingContext2D} pen @param {Patch} patch @param {number} scale */
function paintBorders(pen, patch, scale) {
  const { owner, relief } = patch.scene.tiles;
  /** @type {Set<number | null>} */
  const owners = new Set();
  eachTile(patch, (tile) => owners.add(owner[tile]));
  owners.delete(null);
  const width = scale < 32 ? 0.15 : 0.075;
  for (const id of owners) {
    const [colour] = coloursOf(playerIn(patch.scene, id));
    const { edge } = contour(patch, (tile) => owner[tile] === id, -width * 0.8, 0);
    // A tint would muddy the sea.
    if (scale < 32)
      fill(pen, contour(patch, (tile) => owner[tile] === id && relief[tile] > 0, 0, ROUGH).area, `${colour}73`);
    pen.lineCap = "butt";
    stroke(pen, edge, "#10151c88", width * 1.6);
    pen.lineCap = "round";
    stroke(pen, edge, colour, width);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen @param {Patch} patch @param {Catalogue} catalogue @param {string[]} looks
 * @param {number} scale The pixels of a tile, as they look.
 */
export function paintGround(pen, patch, catalogue, looks, scale) {
  const { sight, feature } = patch.scene.tiles;
  pen.lineCap = pen.lineJoin = "round";
  paintTerrain(pen, patch, looks);
  const isIce = (/** @type {number} */ tile) => catalogue.features[feature[tile] ?? -1]?.look === "ice";
  fill(pen, contour(patch, isIce, -0.05, ROUGH).area, "#a9c6d8");
  if (scale >= 64) {
    const grid = new Path2D();
    eachTile(patch, (_, x, y) => polygon(grid, cornersAt(patch.scene, x, y)));
    stroke(pen, grid, patch.scene.hexes ? "#0000001c" : "#00000010", 0.015);
  }
  paintWays(pen, patch, scale);
  paintDetail(pen, patch, catalogue, looks, scale);
  paintBorders(pen, patch, scale);
  fill(pen, contour(patch, (tile) => sight[tile] < 2, 0, 0.12).area, `${UNKNOWN}66`);
  const unseen = contour(patch, (tile) => sight[tile] === 0, -0.06, 0.12);
  pen.lineCap = "butt";
  for (const width of [0.16, 0.34]) stroke(pen, unseen.edge, `${UNKNOWN}44`, width);
  fill(pen, unseen.area, UNKNOWN);
}

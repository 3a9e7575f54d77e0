// Tiles and places. A place is a column and a row, from the top left; columns go on round the world.
// Rows of hexes are one unit apart too, and are pressed together only as they reach the screen.

/** Rows past the poles repeat the last. @param {Scene} scene @param {number} column @param {number} row */
export function tileAt({ width, height }, column, row) {
  return (height - 1 - Math.max(0, Math.min(height - 1, row))) * width + wrapped(column, width);
}

/** @param {Scene} scene @param {number} tile */
export const placeOf = ({ width, height }, tile) => [tile % width, height - 1 - Math.floor(tile / width)];

/** @param {number} value @param {number} length */
export const wrapped = (value, length) => ((value % length) + length) % length;

/** Clockwise from north, as the bits of a tile's rivers are. */
export const DIRECTIONS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

/** The height of a row on the screen, in widths of a tile. @param {Scene} scene */
export const pitchOf = ({ hexes }) => (hexes ? Math.sqrt(3) / 2 : 1);

/** How far east a row lies. @param {Scene} scene @param {number} row */
export const shiftOf = ({ hexes, height }, row) => (hexes ? ((height - 1 - row) & 1) / 2 : 0);

/** @param {Scene} scene @param {number} tile */
export function centreOf(scene, tile) {
  const [column, row] = placeOf(scene, tile);
  return [column + 0.5 + shiftOf(scene, row), row + 0.5];
}

/** The tile that holds a point, or null past a pole. @param {Scene} scene @param {number} x @param {number} y */
export function tileHolding(scene, x, y) {
  if (y < 0 || y >= scene.height) return null;
  const inRow = (/** @type {number} */ row) => {
    const along = x - shiftOf(scene, row);
    const distance = Math.hypot(wrapped(along, 1) - 0.5, (y - row - 0.5) * pitchOf(scene));
    return { tile: tileAt(scene, Math.floor(along), row), distance };
  };
  const rows = (scene.hexes ? [0, -1, 1] : [0]).map((down) => Math.floor(y) + down);
  const near = rows.filter((row) => row >= 0 && row < scene.height).map(inRow);
  return near.reduce((best, other) => (other.distance < best.distance ? other : best)).tile;
}

/**
 * The place one step away. A hex has no neighbour due north or south, so that step keeps to its column, which zigzags.
 * @param {Scene} scene @param {number} column @param {number} row @param {number} direction
 */
export function stepFrom(scene, column, row, direction) {
  const [dx, dy] = DIRECTIONS[direction];
  const isSlanted = scene.hexes && dx && dy;
  return [column + (isSlanted ? Math.floor(shiftOf(scene, row) + dx / 2) : dx), row + dy];
}

const SQUARE = {
  corners: [
    [-0.5, -0.5],
    [0.5, -0.5],
    [0.5, 0.5],
    [-0.5, 0.5],
  ],
  sides: [0, 2, 4, 6],
};
const HEX = {
  corners: [
    [0, -2 / 3],
    [0.5, -1 / 3],
    [0.5, 1 / 3],
    [0, 2 / 3],
    [-0.5, 1 / 3],
    [-0.5, -1 / 3],
  ],
  sides: [1, 2, 3, 5, 6, 7],
};

/** A tile's corners, clockwise about its centre, and the direction across the side that follows each. @param {Scene} scene */
export const shapeOf = ({ hexes }) => (hexes ? HEX : SQUARE);

/** From −0.5 to 0.5, and always the same for the same tile. @param {number} tile @param {number} salt */
export function wobble(tile, salt) {
  let mixed = Math.imul(tile + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  return ((mixed ^ (mixed >>> 13)) & 1023) / 1023 - 0.5;
}

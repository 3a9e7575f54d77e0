// Tiles and places. A place is a column and a row, from the top left; columns go on round the world.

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

/** From −0.5 to 0.5, and always the same for the same tile. @param {number} tile @param {number} salt */
export function wobble(tile, salt) {
  let mixed = Math.imul(tile + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  return ((mixed ^ (mixed >>> 13)) & 1023) / 1023 - 0.5;
}

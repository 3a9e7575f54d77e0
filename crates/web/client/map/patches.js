// The ground as a cache of painted squares, so that a frame copies a few pictures whatever the size of the map.

import { pitchOf, wrapped } from "./geometry.js";
import { eachTile, looksOf, paintGround } from "./ground.js";

const PATCH_PIXELS = 384;
const SCALES = [12, 24, 48, 96];
const MOST_KEPT = 96;

export class Patches {
  /** @type {Map<string, { canvas: HTMLCanvasElement, content: number, scene: Scene }>} The last used is last. */
  #kept = new Map();
  /** @type {string[]} */
  looks = [];

  /** @param {Catalogue} catalogue @param {Scene} scene */
  constructor(catalogue, scene) {
    this.catalogue = catalogue;
    this.scene = scene;
    this.show(scene);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.scene = scene;
    this.looks = looksOf(scene, this.catalogue);
  }

  /**
   * @param {CanvasRenderingContext2D} pen In device pixels.
   * @param {{ left: number, top: number, zoom: number }} view The place at the top left, and the pixels of a tile.
   */
  draw(pen, { left, top, zoom }) {
    const { width, height } = this.scene;
    const scale = SCALES.find((scale) => scale >= zoom * 0.9) ?? SCALES[SCALES.length - 1];
    const size = PATCH_PIXELS / scale;
    const step = zoom * devicePixelRatio;
    const rise = step * pitchOf(this.scene);
    const right = left + pen.canvas.width / step;
    const bottom = Math.min(height, top + pen.canvas.height / rise);
    for (let row = Math.max(0, Math.floor(top / size) * size); row < bottom; row += size) {
      let x = Math.floor(left) - (wrapped(Math.floor(left), width) % size);
      while (x < right) {
        // The last patch before the world wraps, or before a pole, may be cut short.
        const across = Math.min(size, width - wrapped(x, width));
        const down = Math.min(size, height - row);
        const canvas = this.#painted({ scene: this.scene, column: wrapped(x, width), row, size }, scale);
        const [x1, x2] = [x, x + across].map((at) => Math.round((at - left) * step));
        const [y1, y2] = [row, row + down].map((at) => Math.round((at - top) * rise));
        pen.drawImage(
          canvas,
          0,
          0,
          (canvas.width * across) / size,
          (canvas.height * down) / size,
          x1,
          y1,
          x2 - x1,
          y2 - y1,
        );
        x += across;
      }
    }
  }

  /** @param {import("./contour.js").Patch} patch @param {number} scale */
  #painted(patch, scale) {
    const key = `${scale} ${patch.column} ${patch.row}`;
    const before = this.#kept.get(key);
    const content = before?.scene === patch.scene ? before.content : contentOf(patch);
    const canvas = before?.canvas ?? document.createElement("canvas");
    if (before?.content !== content) {
      canvas.width = canvas.height = Math.ceil(PATCH_PIXELS * devicePixelRatio);
      const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
      pen.scale(canvas.width / patch.size, canvas.width / patch.size);
      pen.translate(-patch.column, -patch.row);
      paintGround(pen, patch, this.catalogue, this.looks, scale);
    }
    this.#kept.delete(key);
    this.#kept.set(key, { canvas, content, scene: patch.scene });
    if (this.#kept.size > MOST_KEPT) this.#kept.delete(this.#kept.keys().next().value ?? "");
    return canvas;
  }
}

/** A hash of all that a patch shows. @param {import("./contour.js").Patch} patch */
function contentOf(patch) {
  const { sight, feature, bonus, improvement, route, owner } = patch.scene.tiles;
  const columns = [sight, feature, bonus, improvement, route, owner];
  let hash = 0;
  eachTile(patch, (tile) =>
    columns.forEach((column) => (hash = (Math.imul(hash, 0x01000193) + (column[tile] ?? -1) + 2) | 0)),
  );
  return hash;
}

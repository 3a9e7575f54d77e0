// The whole world in a corner, with a frame round what is in view.

import { h } from "../lib/dom.js";
import { coloursOf } from "../lib/players.js";
import { placeOf, shiftOf, wrapped } from "./geometry.js";
import { GROUND, UNKNOWN } from "./ground.js";

export class Minimap {
  #canvas = document.createElement("canvas");
  #frames = [h("i"), h("i")];
  #size = { width: 1, height: 1 };
  element = h("div.minimap", this.#canvas, this.#frames);

  /** @param {(column: number, row: number) => void} chosen */
  constructor(chosen) {
    this.element.onpointerdown = this.element.onpointermove = (event) => {
      const { left, top, width, height } = this.#canvas.getBoundingClientRect();
      if (event.buttons)
        chosen(((event.x - left) / width) * this.#size.width, ((event.y - top) / height) * this.#size.height);
    };
  }

  /** @param {Scene} scene @param {string[]} looks */
  show(scene, looks) {
    // A row of hexes may lie half a tile east, which takes two pixels a tile.
    const pixels = scene.hexes ? 2 : 1;
    this.#size = scene;
    this.#canvas.width = scene.width * pixels;
    this.#canvas.height = scene.height * pixels;
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    const colours = new Map(scene.players.map((player) => [player.id, coloursOf(player)[0]]));
    scene.tiles.sight.forEach((sight, tile) => {
      const [x, y] = placeOf(scene, tile);
      const owned = scene.tiles.relief[tile] > 0 && colours.get(scene.tiles.owner[tile] ?? -1);
      pen.fillStyle = sight ? owned || GROUND[looks[tile]] : UNKNOWN;
      const left = x + shiftOf(scene, y);
      pen.fillRect(left * pixels, y * pixels, pixels, pixels);
      if (left + 1 > scene.width) pen.fillRect(0, y * pixels, 1, pixels);
    });
  }

  /** A view across the seam needs both frames. @param {number} left @param {number} top @param {number} across @param {number} down */
  frame(left, top, across, down) {
    const { width, height } = this.#size;
    const percent = (/** @type {number} */ share) => `${100 * share}%`;
    this.#frames.forEach(({ style }, turn) => {
      style.left = percent(wrapped(left, width) / width - turn);
      style.top = percent(top / height);
      style.width = percent(across / width);
      style.height = percent(down / height);
    });
    this.element.hidden = across >= width * 0.95;
  }
}

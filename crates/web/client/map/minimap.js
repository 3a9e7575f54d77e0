// The whole world in a corner, with a frame round what is in view.

import { h } from "../lib/dom.js";
import { coloursOf } from "../lib/players.js";
import { placeOf, wrapped } from "./geometry.js";
import { GROUND, UNKNOWN } from "./ground.js";

export class Minimap {
  #canvas = document.createElement("canvas");
  #frames = [h("i"), h("i")];
  element = h("div.minimap", this.#canvas, this.#frames);

  /** @param {(column: number, row: number) => void} chosen */
  constructor(chosen) {
    this.element.onpointerdown = this.element.onpointermove = (event) => {
      const { left, top, width, height } = this.#canvas.getBoundingClientRect();
      if (event.buttons)
        chosen(((event.x - left) / width) * this.#canvas.width, ((event.y - top) / height) * this.#canvas.height);
    };
  }

  /** @param {Scene} scene @param {string[]} looks */
  show(scene, looks) {
    this.#canvas.width = scene.width;
    this.#canvas.height = scene.height;
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    const colours = new Map(scene.players.map((player) => [player.id, coloursOf(player)[0]]));
    scene.tiles.sight.forEach((sight, tile) => {
      const [x, y] = placeOf(scene, tile);
      const owned = scene.tiles.relief[tile] > 0 && colours.get(scene.tiles.owner[tile] ?? -1);
      pen.fillStyle = sight ? owned || GROUND[looks[tile]] : UNKNOWN;
      pen.fillRect(x, y, 1, 1);
    });
  }

  /** A view across the seam needs both frames. @param {number} left @param {number} top @param {number} across @param {number} down */
  frame(left, top, across, down) {
    const { width, height } = this.#canvas;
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

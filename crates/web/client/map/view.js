// The map on the screen: what part of it shows, and what the pointer does to it.

import { h, show } from "../lib/dom.js";
import { centreOf, pitchOf, tileHolding, wrapped } from "./geometry.js";
import { UNKNOWN } from "./ground.js";
import { Minimap } from "./minimap.js";
import { Patches } from "./patches.js";
import { drawPieces } from "./pieces.js";
import { tileCard } from "./tile-card.js";

const MOST_ZOOM = 110;
/** A press that moves less than this many pixels is a click. */
const SLOP = 5;

export class MapView {
  #canvas = /** @type {HTMLCanvasElement} */ (h("canvas.world", { role: "img", "aria-label": "The map" }));
  #card = h("div.tile-card.glass");
  #minimap = new Minimap((column, row) => this.#look(column, row));
  /** @type {Map<number, UnitMark[]>} */
  #stacks = new Map();
  /** @type {import("./pieces.js").Marks} */
  #marks = {};
  #isDue = false;
  /** The place in the middle, and the pixels of a tile. A zoom of 0 fits the whole world. */
  #camera = { x: 0, y: 0, zoom: 0 };
  element = h("div.map", this.#canvas, this.#card, this.#minimap.element);
  /** @type {number | null} */
  hovered = null;
  /** @type {(tile: number, isOrder: boolean) => void} An order is a click of the right button. */
  onclick = () => {};
  /** @type {() => void} */
  onhover = () => {};

  /** @param {Catalogue} catalogue @param {Scene} scene @param {number} zoom */
  constructor(catalogue, scene, zoom) {
    this.catalogue = catalogue;
    this.scene = scene;
    this.pitch = pitchOf(scene);
    this.patches = new Patches(catalogue, scene);
    this.#camera = { x: scene.width / 2, y: scene.height / 2, zoom };
    this.show(scene);
    this.#listen();
    new ResizeObserver(() => this.#redraw()).observe(this.#canvas);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.scene = scene;
    this.patches.show(scene);
    this.#minimap.show(scene, this.patches.looks);
    this.#stacks.clear();
    const might = (/** @type {UnitMark} */ unit) => parseFloat(this.catalogue.units[unit.kind].strength);
    for (const unit of scene.units.toSorted((a, b) => might(b) - might(a))) {
      this.#stacks.set(unit.tile, [...(this.#stacks.get(unit.tile) ?? []), unit]);
    }
    this.#redraw();
  }

  /** @param {import("./pieces.js").Marks} marks Those that it does not name stay. */
  mark(marks) {
    Object.assign(this.#marks, marks);
    this.#redraw();
  }

  /** @param {number} tile @param {number} [leastZoom] */
  centre(tile, leastZoom = 0) {
    const [x, y] = centreOf(this.scene, tile);
    this.#camera.zoom = Math.max(this.#camera.zoom, leastZoom);
    this.#look(x, y);
  }

  /** Centres on a tile unless it is well in view. @param {number} tile */
  reveal(tile) {
    const { clientWidth, clientHeight } = this.#canvas;
    const isClear = (/** @type {number[]} */ [x, y]) =>
      Math.abs(x / clientWidth - 0.5) < 0.28 && Math.abs(y / clientHeight - 0.5) < 0.28;
    if (!this.#centres(tile).some(isClear)) this.centre(tile);
  }

  /** Draws the eye to a tile. @param {number} tile */
  point(tile) {
    this.reveal(tile);
    this.mark({ flash: tile });
    setTimeout(() => this.#marks.flash === tile && this.mark({ flash: undefined }), 1500);
  }

  /** About a point, in pixels from the middle. @param {number} factor */
  zoomBy(factor, dx = 0, dy = 0) {
    const { x, y, zoom: before } = this.#camera;
    const zoom = (this.#camera.zoom = Math.min(MOST_ZOOM, Math.max(this.#leastZoom(), before * factor)));
    this.#look(x + dx / before - dx / zoom, y + (dy / before - dy / zoom) / this.pitch);
  }

  #leastZoom() {
    return Math.min(
      this.#canvas.clientWidth / this.scene.width,
      this.#canvas.clientHeight / this.scene.height / this.pitch,
    );
  }

  /** @param {number} x @param {number} y */
  #look(x, y) {
    Object.assign(this.#camera, { x: wrapped(x, this.scene.width), y: Math.max(0, Math.min(this.scene.height, y)) });
    this.#redraw();
  }

  #corner() {
    const { x, y, zoom } = this.#camera;
    return {
      left: x - this.#canvas.clientWidth / 2 / zoom,
      top: y - this.#canvas.clientHeight / 2 / zoom / this.pitch,
      zoom,
    };
  }

  /** Where a tile's centre is on the screen: nowhere, or more than once if the world wraps in view. */
  #centres = (/** @type {number} */ tile, { left, top, zoom } = this.#corner(), { width, height } = this.#canvas) => {
    const [across, down] = centreOf(this.scene, tile);
    const y = (down - top) * zoom * this.pitch;
    const centres = /** @type {number[][]} */ ([]);
    if (y < -2 * zoom || y > height / devicePixelRatio + zoom) return centres;
    const first = (wrapped(across + 2 - left, this.scene.width) - 2) * zoom;
    for (let x = first; x < width / devicePixelRatio + 2 * zoom; x += this.scene.width * zoom) centres.push([x, y]);
    return centres;
  };

  #redraw() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      if (this.#canvas.clientWidth && this.#canvas.clientHeight) this.#draw();
    });
  }

  #draw() {
    const { clientWidth, clientHeight } = this.#canvas;
    const [width, height] = [clientWidth, clientHeight].map((length) => Math.round(length * devicePixelRatio));
    if (width !== this.#canvas.width || height !== this.#canvas.height) Object.assign(this.#canvas, { width, height });
    this.#camera.zoom ||= this.#leastZoom();
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d", { alpha: false }));
    const corner = this.#corner();
    pen.resetTransform();
    pen.fillStyle = UNKNOWN;
    pen.fillRect(0, 0, width, height);
    this.patches.draw(pen, corner);
    pen.scale(devicePixelRatio, devicePixelRatio);
    const centres = (/** @type {number} */ tile) => this.#centres(tile, corner);
    drawPieces(
      { pen, scene: this.scene, catalogue: this.catalogue, zoom: corner.zoom, centres },
      this.#stacks,
      this.#marks,
    );
    this.#minimap.frame(corner.left, corner.top, clientWidth / corner.zoom, clientHeight / corner.zoom / this.pitch);
  }

  /** @param {MouseEvent} event */
  #tileUnder({ offsetX, offsetY }) {
    const { left, top, zoom } = this.#corner();
    return tileHolding(this.scene, left + offsetX / zoom, top + offsetY / zoom / this.pitch);
  }

  /** @param {number | null} tile */
  #hover(tile) {
    if (tile === this.hovered) return;
    this.hovered = tile;
    show(this.#card, tile !== null && tileCard(this.scene, this.catalogue, tile, this.#stacks.get(tile) ?? []));
    this.onhover();
  }

  #listen() {
    const canvas = this.#canvas;
    /** @type {{ x: number, y: number, isDrag: boolean } | null} */
    let press = null;
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onpointerleave = () => this.#hover(null);
    canvas.onpointerdown = (event) => {
      press = { x: event.x, y: event.y, isDrag: false };
      canvas.setPointerCapture(event.pointerId);
    };
    canvas.onpointermove = (event) => {
      if (!press || event.buttons !== 1) return this.#hover(this.#tileUnder(event));
      const dx = event.x - press.x;
      const dy = event.y - press.y;
      const { x, y, zoom } = this.#camera;
      if (!press.isDrag && Math.hypot(dx, dy) < SLOP) return;
      press = { x: event.x, y: event.y, isDrag: true };
      this.#look(x - dx / zoom, y - dy / zoom / this.pitch);
    };
    canvas.onpointerup = (event) => {
      const tile = this.#tileUnder(event);
      const isClick = press?.isDrag === false;
      press = null;
      if (isClick && tile !== null) this.onclick(tile, event.button === 2);
    };
    canvas.onwheel = (event) => {
      event.preventDefault();
      this.zoomBy(
        Math.exp(-event.deltaY / 500),
        event.offsetX - canvas.clientWidth / 2,
        event.offsetY - canvas.clientHeight / 2,
      );
    };
  }
}

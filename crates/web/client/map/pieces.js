// Cities, armies and the player's own marks, drawn over the ground in every frame. One unit is one pixel.

import { coloursOf, initials, playerIn } from "../lib/players.js";
import { polygon } from "./contour.js";
import { pitchOf, shapeOf } from "./geometry.js";
import { drawGlyph } from "./sprites.js";

/**
 * @typedef {{
 *   selected?: UnitMark, steps?: Step[], prospect?: { tile: number, text: string }, targets?: number[], plots?: Plot[],
 *   lots?: Lot[], shots?: Shot[], notes?: Map<number, string>, flash?: number }} Marks
 * @typedef {{ pen: CanvasRenderingContext2D, scene: Scene, catalogue: Catalogue, zoom: number, centres: (tile: number) => number[][] }} Easel
 */

const DARK = "#10151c";
const HOSTILE = "#ff6b5e";
const LONGEST_NAME = 14;
/** @type {Record<string, string>} */
const RESOURCE_INKS = { food: "#a7e08a", luxury: "#f3a9dd", strategic: "#dbe3ec" };
export const YIELDS = [
  ["food", "#a7e08a"],
  ["production", "#f0a868"],
  ["commerce", "#f5d565"],
  ["science", "#7cc4f5"],
  ["culture", "#e29bf0"],
  ["faith", "#f2f2f2"],
];

/** @param {number} size */
const font = (size) => `600 ${size}px Inter, system-ui, sans-serif`;

/** @param {CanvasRenderingContext2D} pen @param {number[]} box Its centre, width, height and rounding. @param {string} colour @param {string} [rim] */
function plate(pen, [x, y, width, height, radius], colour, rim) {
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
  pen.fillStyle = colour;
  pen.fill();
  if (!rim) return;
  pen.strokeStyle = rim;
  pen.lineWidth = 1.5;
  pen.stroke();
}

/** @param {CanvasRenderingContext2D} pen @param {string} text @param {number} x @param {number} y @param {number} size @param {string[]} colours */
function label(pen, text, x, y, size, [colour, ink]) {
  pen.font = font(size);
  plate(pen, [x, y, Math.max(size * 1.5, pen.measureText(text).width + size * 0.8), size * 1.5, size], colour, DARK);
  pen.fillStyle = ink;
  pen.fillText(text, x, y + 0.5);
}

/** A tile's own shape, a little inside its sides. @param {Easel} easel @param {number[]} centre @param {string} colour @param {string} [rim] */
function cover({ pen, scene, zoom }, [x, y], colour, rim) {
  if (!scene.hexes) return plate(pen, [x, y, zoom - 4, zoom - 4, 8], colour, rim);
  const path = new Path2D();
  polygon(
    path,
    shapeOf(scene).corners.map(([dx, dy]) => [x + dx * (zoom - 4), y + dy * (zoom - 4) * pitchOf(scene)]),
  );
  pen.fillStyle = colour;
  pen.fill(path);
  if (!rim) return;
  pen.strokeStyle = rim;
  pen.lineWidth = 1.5;
  pen.stroke(path);
}

/** @param {CanvasRenderingContext2D} pen @param {number[]} centre @param {number} width @param {number} share */
function healthBar(pen, [x, y], width, share) {
  plate(pen, [x, y, width + 2, 5, 2], DARK);
  plate(pen, [x - (width * (1 - share)) / 2, y, width * share, 3, 1], share < 0.5 ? "#ff9d6b" : "#fff");
}

/** @param {Easel} easel @param {CityMark} city @param {number[]} centre */
function drawCity({ pen, scene, zoom }, city, [x, y]) {
  const [colour, ink] = coloursOf(playerIn(scene, city.owner));
  const size = Math.max(11, zoom * (scene.hexes ? 0.66 : 0.76));
  plate(pen, [x, y, size, size, size * 0.22], colour, DARK);
  pen.fillStyle = ink;
  drawGlyph(pen, city.capital ? "crown" : "city", x, y, size * 0.72);
  if (!city.might || zoom < 26) return;
  const { strength, hit_points, full_hit_points } = city.might;
  if (hit_points < full_hit_points) healthBar(pen, [x, y + size * 0.32], size * 0.8, hit_points / full_hit_points);
  if (zoom >= 44) label(pen, String(Math.round(strength)), x - size * 0.48, y - size * 0.46, 10, [DARK, "#fff"]);
}

/** From afar, only each capital is named, and by its ruler. @param {Easel} easel @param {CityMark} city @param {number[]} centre @param {string} [note] */
function drawBanner({ pen, scene, zoom }, city, [x, y], note) {
  const owner = playerIn(scene, city.owner);
  if (zoom < 26)
    return (
      city.capital &&
      owner?.role !== "city_state" &&
      label(pen, owner?.name ?? "", x, y + zoom / 2 + 11, 11, coloursOf(owner))
    );
  const size = zoom < 44 ? 10 : 12;
  const text = [city.name, city.population].filter(Boolean).join("  ");
  pen.font = font(size);
  const width = pen.measureText(text).width + size;
  const below = y + zoom * (scene.hexes ? 0.3 : 0.42) + size * 0.7;
  label(pen, text, x + size * 0.9, below, size, [`${DARK}e6`, "#fff"]);
  label(pen, initials(owner?.name ?? "?"), x - width / 2 + size * 0.1, below, size * 0.92, coloursOf(owner));
  if (note && zoom >= 44) label(pen, note, x, below + size * 1.5, 10, [`${DARK}cc`, "#f0c896"]);
}

/** @param {Easel} easel @param {UnitMark} unit @param {number} count @param {number[]} centre @param {boolean} inCity @param {boolean} isSelected */
function drawStack({ pen, scene, catalogue, zoom }, unit, count, centre, inCity, isSelected) {
  const owner = playerIn(scene, unit.owner);
  const [colour, ink] = coloursOf(owner);
  const size = zoom * (inCity ? 0.46 : zoom < 20 ? Math.min(0.9, 0.45 + count * 0.05) : scene.hexes ? 0.54 : 0.62);
  const [x, y] = inCity ? [centre[0] + zoom * 0.36, centre[1] - zoom * 0.34] : centre;
  if (inCity && zoom < 26) return;
  if (isSelected) plate(pen, [x, y, size + 9, size + 9, size], "#fff", DARK);
  plate(pen, [x, y, size, size, size], colour, DARK);
  if (zoom < 20) return;
  pen.fillStyle = ink;
  drawGlyph(pen, catalogue.units[unit.kind].look, x, y, size * 0.64);
  if (count > 1 && zoom >= 26)
    label(pen, String(count), x + size * 0.48, y - size * 0.4, zoom < 44 ? 8 : 9.5, [DARK, "#fff"]);
  // Many kinds share a glyph, so each is named.
  if (!inCity && zoom >= 44)
    label(
      pen,
      `${initials(owner?.name ?? "?")} · ${shortened(catalogue.units[unit.kind].name)}`,
      x,
      y + size * 0.62,
      9,
      [DARK, "#fff"],
    );
  if (/[1-9]/.test(catalogue.units[unit.kind].strength))
    healthBar(pen, [x, y - size * 0.64], size, unit.hit_points / catalogue.hit_points);
}

/** @param {string} name */
const shortened = (name) => (name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name);

/** Resources of one kind share a token, so each has its name beside that. @param {Easel} easel */
function nameResources({ pen, scene, catalogue, zoom, centres }) {
  if (zoom < 44) return;
  scene.tiles.bonus.forEach((bonus, tile) => {
    if (bonus === null) return;
    const { name, look } = catalogue.bonuses[bonus];
    for (const [x, y] of centres(tile))
      label(pen, shortened(name), x - zoom * 0.2, y - zoom * (scene.hexes ? 0.46 : 0.52), 9, [
        `${DARK}d9`,
        RESOURCE_INKS[look],
      ]);
  });
}

/** @param {Easel} easel @param {Plot} plot @param {number[]} centre */
function drawPlot(easel, { worked, placed, yields }, [x, y]) {
  const { pen, zoom } = easel;
  cover(easel, [x, y], worked ? "#ffffff1c" : `${DARK}44`, worked ? "#fff" : undefined);
  pen.fillStyle = "#fff";
  if (placed) drawGlyph(pen, "pin", x + zoom * 0.3, y - zoom * (easel.scene.hexes ? 0.2 : 0.3), zoom * 0.26);
  drawYields(easel, yields, [x, y]);
}

/** Three fit across a tile, and the rest go above them. @param {Easel} easel @param {number[]} yields @param {number[]} centre */
function drawYields({ pen, scene, zoom }, yields, [x, y]) {
  const all = YIELDS.map(([glyph, colour], kind) => ({ glyph, colour, amount: yields[kind] })).filter(
    ({ amount }) => amount,
  );
  const each = zoom * 0.29;
  pen.font = font(each * 0.55);
  [all.slice(0, 3), all.slice(3)].forEach((shown, line) => {
    const level = y + zoom * (scene.hexes ? 0.2 : 0.3) - line * each * 0.85;
    if (shown.length) plate(pen, [x, level, each * shown.length + 4, each * 0.8, 6], `${DARK}dd`);
    shown.forEach(({ glyph, colour, amount }, index) => {
      const middle = x + (index - (shown.length - 1) / 2) * each;
      pen.fillStyle = colour;
      pen.fillText(String(amount), middle - each * 0.24, level + zoom * 0.01);
      drawGlyph(pen, glyph, middle + each * 0.22, level, each * 0.5);
    });
  });
}

/** @param {Easel} easel @param {Lot} lot @param {number[]} centre */
function drawLot(easel, { price, yields, choice }, [x, y]) {
  cover(easel, [x, y], `${DARK}66`);
  drawYields(easel, yields, [x, y]);
  label(
    easel.pen,
    `${price} gold`,
    x,
    y - easel.zoom * 0.22,
    10,
    choice.refusal ? [DARK, "#9aa7b8"] : ["#f5d565", DARK],
  );
}

/** The last step of each turn has the turn's number, unless it is an attack. @param {Easel} easel @param {Step[]} steps @param {Marks["prospect"]} prospect */
function drawWay({ pen, centres }, steps, prospect) {
  steps.forEach(({ tile, turn }, index) => {
    for (const [x, y] of tile === prospect?.tile ? [] : centres(tile)) {
      if (steps[index + 1]?.turn === turn) plate(pen, [x, y, 9, 9, 9], "#fff", DARK);
      else label(pen, String(turn), x, y, 12, ["#fff", DARK]);
    }
  });
  if (prospect) for (const [x, y] of centres(prospect.tile)) label(pen, prospect.text, x, y - 30, 13, ["#fff", DARK]);
}

/** @param {Easel} easel @param {Map<number, UnitMark[]>} stacks @param {Marks} marks */
export function drawPieces(easel, stacks, marks) {
  const { selected, steps = [], prospect, targets = [], plots = [], lots = [], shots = [], notes, flash } = marks;
  const { pen, scene, zoom, centres } = easel;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  const towns = new Set(scene.cities.map((city) => city.tile));
  for (const tile of [...targets, ...shots.map(({ tile }) => tile)])
    centres(tile).forEach((centre) => cover(easel, centre, `${HOSTILE}66`, HOSTILE));
  nameResources(easel);
  for (const city of scene.cities) centres(city.tile).forEach((centre) => drawCity(easel, city, centre));
  const drawBanners = () => {
    for (const city of plots.length ? [] : scene.cities)
      centres(city.tile).forEach((centre) => drawBanner(easel, city, centre, notes?.get(city.id)));
  };
  // Banners go under the units, so that none is hidden, until the units are mere dots.
  if (zoom >= 20) drawBanners();
  for (const [tile, units] of stacks) {
    const own = selected?.tile === tile ? selected : undefined;
    centres(tile).forEach((centre) =>
      drawStack(easel, own ?? units[0], units.length, centre, towns.has(tile), Boolean(own)),
    );
  }
  if (zoom < 20) drawBanners();
  for (const plot of plots) centres(plot.tile).forEach((centre) => drawPlot(easel, plot, centre));
  for (const lot of lots) centres(lot.tile).forEach((centre) => drawLot(easel, lot, centre));
  for (const { tile, forecast } of shots)
    for (const [x, y] of centres(tile)) label(pen, `Shoot: ${forecast.dealt}`, x, y - zoom * 0.22, 11, [HOSTILE, DARK]);
  for (const [x, y] of flash === undefined ? [] : centres(flash))
    plate(pen, [x, y, zoom + 14, zoom + 14, zoom], "#ffffff33", "#fff");
  drawWay(easel, steps, prospect);
}

// What is on the tile under the pointer.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { badge, playerIn } from "../lib/players.js";
import { YIELDS } from "./pieces.js";

const RELIEFS = ["", "", "Hills", "Peak"];
const MOST_KINDS = 6;
/** So many are shown even when there are none. */
const USUAL_YIELDS = 3;

/** @param {number[]} yields */
export function yieldLine(yields) {
  return h(
    "span.yields",
    YIELDS.map(
      ([glyph], kind) =>
        (kind < USUAL_YIELDS || yields[kind] > 0) && h("span", { title: glyph }, icon(glyph), yields[kind]),
    ),
  );
}

/** @param {Scene} scene @param {Catalogue} catalogue @param {number} tile @param {UnitMark[]} units @returns {Child} */
export function tileCard(scene, catalogue, tile, units) {
  const { sight, terrain, relief, rivers, feature, bonus, improvement, route, owner, yields } = scene.tiles;
  if (!sight[tile]) return null;
  const name = (/** @type {{ name: string }[]} */ list, /** @type {Column} */ column) => list[column[tile] ?? -1]?.name;
  const ground = [
    name(catalogue.terrains, terrain),
    RELIEFS[relief[tile]],
    name(catalogue.features, feature),
    rivers[tile] && "River",
  ];
  const works = [
    name(catalogue.bonuses, bonus),
    name(catalogue.improvements, improvement),
    name(catalogue.routes, route),
  ];
  const ruler = playerIn(scene, owner[tile]);
  const might = scene.cities.find((city) => city.tile === tile)?.might;
  const gives = yields[tile];
  const kinds = [...new Set(units.map((unit) => unit.kind))].slice(0, MOST_KINDS).map((kind) => {
    const alike = units.filter((unit) => unit.kind === kind);
    const { name, strength, ranged } = catalogue.units[kind];
    return h(
      "p",
      badge(playerIn(scene, alike[0].owner)),
      `${alike.length > 1 ? `${alike.length} × ` : ""}${name}`,
      h("small", icon("sword"), strength, ranged > 0 && [icon("bow"), ranged]),
    );
  });
  return [
    h("b", [...new Set(ground.filter(Boolean))].join(", ")),
    works.some(Boolean) && h("p", works.filter(Boolean).join(", ")),
    gives && yieldLine(gives),
    ruler && h("p.muted", `Territory of ${ruler.name}`),
    might &&
      h("p", `City: strength ${might.strength.toFixed(1)}, ${might.hit_points} of ${might.full_hit_points} hit points`),
    kinds,
  ];
}

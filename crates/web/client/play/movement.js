// Moving the chosen units: the way that they would take, the odds of an attack, and the order itself.

import { h, meter } from "../lib/dom.js";
import { termList } from "../lib/feed.js";
import { latest } from "../lib/latest.js";
import { confirmed } from "../lib/notices.js";
import { DIRECTIONS, placeOf, stepFrom, tileAt } from "../map/geometry.js";
import { confirmExchange, inBrief } from "./exchange.js";
import { fly } from "./flights.js";

/** @typedef {import("./seat.js").Seat} Seat */

/** @param {Seat} seat @param {number} direction */
export function neighbour({ unit, state: { scene } }, direction) {
  if (!unit) return null;
  const [column, row] = placeOf(scene, unit.tile);
  const [x, y] = stepFrom(scene, column, row, direction);
  return y >= 0 && y < scene.height ? tileAt(scene, x, y) : null;
}

/** @param {Seat} seat @param {number} tile */
const isBeside = (seat, tile) => DIRECTIONS.some((_, direction) => neighbour(seat, direction) === tile);

/** @param {Seat} seat @param {Unit} unit @param {number} tile @returns {Promise<Way>} */
const wayTo = (seat, unit, tile) => seat.ask(`units/${unit.id}/path/${tile}`);

/** Shows the way to the tile under the pointer. @param {Seat} seat */
export function previewer(seat) {
  return latest(async () => {
    const unit = seat.unit;
    const tile = seat.map.hovered;
    const { state } = seat;
    const isShooting = seat.isAiming && seat.flight === "shoot";
    const asks = !seat.isBusy && (isShooting || !(seat.isAiming && seat.flight));
    const way = unit && tile !== null && asks ? await wayTo(seat, unit, tile).catch(() => null) : null;
    const text = way?.forecast ? inBrief(way.forecast) : way?.odds && way.steps && `${way.odds.win_percent}% to win`;
    const stays = isShooting || (way?.hostile && unit && seat.catalogue.units[unit.kind].ranged > 0);
    const prospect = text && tile !== null ? { tile, text } : undefined;
    if (state === seat.state) seat.map.mark({ steps: stays ? [] : (way?.steps ?? []), prospect });
  });
}

/** @param {Seat} seat @param {Unit} unit @param {NonNullable<Way["odds"]>} odds */
function confirmAttack({ catalogue }, unit, odds) {
  const side = (/** @type {{ kind: number, hit_points: number }} */ { kind, hit_points }) =>
    h(
      "div",
      h("b", catalogue.units[kind].name),
      h("small", `Strength ${catalogue.units[kind].strength}`),
      meter(hit_points, catalogue.hit_points, "health"),
    );
  const modifiers = (
    /** @type {string} */ heading,
    /** @type {Terms} */ terms,
    /** @type {number[]} */ [strikes, chances],
  ) =>
    h(
      "div",
      h("h3", heading),
      terms.length ? termList(terms, true) : h("small.below", "None"),
      strikes + chances > 0 && h("small", `First strikes: ${strikes}${chances ? ` to ${strikes + chances}` : ""}`),
    );
  return confirmed(
    "Attack?",
    "Attack",
    h("div.duel", side(unit), h("div.odds", h("b", `${odds.win_percent}%`), h("small", "to win")), side(odds)),
    h(
      "div.columns",
      modifiers("Percent on your strength", odds.attacker_modifiers, odds.first_strikes[0]),
      modifiers("Percent on the defender's", odds.modifiers, odds.first_strikes[1]),
    ),
  );
}

/** A step if the tile is beside a lone unit, and otherwise a go-to, on which a stack keeps together. Only its leader attacks. @param {Seat} seat @param {number} tile */
export async function moveTo(seat, tile) {
  const { unit, units } = seat;
  const flight = seat.isAiming ? seat.flight : null;
  seat.isAiming = false;
  if (!unit || (unit.tile === tile && !flight)) return seat.changed();
  const { flies, ranged } = seat.catalogue.units[unit.kind];
  const isStep = isBeside(seat, tile);
  const way = flight || flies || ranged || isStep ? await wayTo(seat, unit, tile) : null;
  // A shooter takes a civilian beside it alive, unless it was told to shoot.
  const captures = isStep && way?.forecast?.target.strength === "0";
  if (way && (flight || flies || (ranged && way.hostile && !captures))) return fly(seat, unit, way, flight);
  const { odds, forecast, hostile } = way && isStep ? way : { odds: null, forecast: null, hostile: false };
  if (odds && !(await confirmAttack(seat, unit, odds))) return seat.changed();
  if (forecast && !captures && !(await confirmExchange(seat.catalogue, unit, forecast))) return seat.changed();
  const stepsAlone = hostile || (isStep && units.length === 1 && unit.moves > 0);
  await seat.send(
    stepsAlone ? { unit: [unit.id, { move: tile }] } : { stack: [units.map(({ id }) => id), { go_to: tile }] },
  );
  seat.moveOn();
}

// How a city fares, and why.

import { h, meter, table } from "../lib/dom.js";
import { termList } from "../lib/feed.js";
import { capitalised, figure, signed, turns } from "../lib/words.js";
import { yieldLine } from "../map/tile-card.js";

/** @param {City} city */
export function growth({ grows_in, food_surplus }) {
  return grows_in !== null ? `Grows in ${turns(grows_in)}` : food_surplus < 0 ? "Starving" : "Not growing";
}

/** @param {Order} order */
export function countdown({ cost, turns: time, obstacle }) {
  return obstacle ? capitalised(obstacle) : cost === null ? "Never ends" : turns(time);
}

/** @param {CityDetails} details @param {CityMark["might"]} might @param {(name: string, isOpen: boolean, ...content: Child[]) => Child} section */
export function facts({ summary: city, maintenance, defense, troubles, mood, health, needs }, might, section) {
  const fact = (/** @type {string} */ name, /** @type {string} */ value, isBad = false) =>
    h("div", h(isBad ? "b.bad" : "b", value), h("small", name));
  const need = (/** @type {CityDetails["needs"][number]} */ { name, has, median, unhappy }) => [
    capitalised(name),
    figure(has),
    figure(median),
    unhappy,
  ];
  return [
    city.resistance > 0 && h("p.notice", `In resistance for ${turns(city.resistance)}.`),
    city.riots && h("p.notice", "It riots, and makes nothing."),
    troubles.map((trouble) => h("p.notice", trouble)),
    city.rates && yieldLine(city.rates),
    h("p.between", !city.rates && yieldLine(city.yields), h("span", growth(city))),
    meter(city.food, city.food_needed, "food"),
    h("small", `${city.food} of ${city.food_needed} food, ${signed(city.food_surplus)} this turn`),
    h(
      "div.facts",
      fact("Happiness", signed(city.happiness), city.happiness < 0),
      health.length > 0 && fact("Health", signed(city.health), city.health < 0),
      fact("Upkeep", maintenance.toFixed(1)),
      might
        ? [
            fact("Strength", might.strength.toFixed(1)),
            fact(
              "Hit points",
              `${might.hit_points}/${might.full_hit_points}`,
              might.hit_points < might.full_hit_points,
            ),
          ]
        : fact("Defence", `${defense}%`),
    ),
    section(
      "Why",
      city.happiness < 0 || city.health < 0,
      h("div.mood", h("h3", "Happiness"), termList(mood, true)),
      health.length > 0 && h("div.health", h("h3", "Health"), termList(health, true)),
      needs.length > 0 && [
        h("h3", "Needs, for each citizen"),
        table(["Need", "Here", "World's median", "Unhappy"], needs.map(need)),
      ],
    ),
  ];
}

// A city's panel: how it fares, what it builds, and what it could.

import { h, meter, show } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { latest } from "../lib/latest.js";
import { signed, turns } from "../lib/words.js";
import { yieldLine } from "../map/tile-card.js";
import { choiceButton } from "./choices.js";

const ZOOM = 80;

export class CityPanel {
  element = h("aside.city.glass", { "aria-label": "City" });
  /** @type {number | null} */
  id = null;

  /** @param {import("./seat.js").Seat} seat */
  constructor(seat) {
    this.seat = seat;
    seat.follow(this.#draw);
  }

  /** @param {number | null} id */
  open(id) {
    this.id = id;
    const city = this.seat.state.cities.find((city) => city.id === id);
    if (city) this.seat.map.centre(city.tile, ZOOM);
    return this.#draw();
  }

  #draw = latest(async () => {
    if (!this.seat.state.cities.some((city) => city.id === this.id)) this.id = null;
    /** @type {CityDetails | null} */
    const details = this.id === null ? null : await this.seat.ask(`cities/${this.id}`);
    this.seat.map.mark({ plots: details?.tiles ?? [] });
    show(
      this.element,
      details && [
        this.#header(details.summary),
        this.#facts(details),
        this.#queue(details),
        this.#orders(details),
        this.#holdings(details),
      ],
    );
  });

  /** @param {City} city */
  #header(city) {
    const { cities } = this.seat.state;
    const step = (/** @type {number} */ by) => () =>
      this.open(cities.at((cities.findIndex(({ id }) => id === city.id) + by) % cities.length)?.id ?? null);
    const button = (/** @type {string} */ label, /** @type {string} */ glyph, /** @type {() => unknown} */ onclick) =>
      h("button.plain", { "aria-label": label, onclick }, icon(glyph));
    return h(
      "header",
      h("h2", city.name, h("small", `Size ${city.population}`)),
      button("Previous city", "back", step(-1)),
      button("Next city", "forward", step(1)),
      button("Close", "close", () => this.open(null)),
    );
  }

  /** @param {CityDetails} details */
  #facts({ summary: city, maintenance, defense, focuses, troubles }) {
    const fact = (/** @type {string} */ name, /** @type {string} */ value, isBad = false) =>
      h("div", h(isBad ? "b.bad" : "b", value), h("small", name));
    const growth =
      city.grows_in === null
        ? city.food_surplus < 0
          ? "Starving"
          : "Not growing"
        : `Grows in ${turns(city.grows_in)}`;
    return [
      city.resistance > 0 && h("p.notice", `In resistance for ${turns(city.resistance)}.`),
      troubles.map((trouble) => h("p.notice", trouble)),
      h("p.between", yieldLine(city.yields), h("span.muted", `${growth} (${signed(city.food_surplus)})`)),
      meter(city.food, city.food_needed, "food"),
      h(
        "div.facts",
        fact("Happiness", signed(city.happiness), city.happiness < 0),
        fact("Health", signed(city.health), city.health < 0),
        fact("Upkeep", maintenance.toFixed(1)),
        fact("Defence", `${defense}%`),
      ),
      h(
        "div.row.small",
        focuses.map(({ label, chosen, command }) =>
          h("button", { "aria-pressed": chosen, onclick: () => this.seat.send(command) }, label),
        ),
      ),
    ];
  }

  /** @param {CityDetails} details */
  #queue({ summary: { queue }, choices }) {
    const [order, ...later] = queue;
    return [
      order
        ? h(
            "p.between.building",
            h("b", order.name),
            order.cost !== null && h("span.muted", `${order.hammers} of ${order.cost} · ${turns(order.turns)}`),
          )
        : h("p.notice", "Choose something to build."),
      order?.cost ? meter(order.hammers, order.cost, "production") : null,
      later.length > 0 && h("p.muted", `Then ${later.map(({ name }) => name).join(", ")}`),
      h(
        "div.row.small",
        choices.map((choice) => choiceButton(choice, (command) => this.seat.send(command))),
      ),
    ];
  }

  /** @param {CityDetails} details */
  #orders({ summary: city, orders }) {
    const row = (/** @type {Order} */ { order, name, about, cost, turns: time }) => {
      const produce = async () => {
        await this.seat.send({ city: [city.id, { produce: order }] });
        // The panel was opened to ask this one question.
        if (city.queue.length === 0) await this.open(null);
      };
      const enqueue = () => this.seat.send({ city: [city.id, { enqueue: order }] });
      return h(
        "li",
        h(
          "button.order",
          { onclick: produce, title: cost && `${cost} hammers` },
          h("b", name),
          h("span", cost === null ? "" : turns(time)),
          h("small", about),
        ),
        h("button.plain", { onclick: enqueue, "aria-label": `Queue ${name}`, title: "Add to the queue" }, "+"),
      );
    };
    const groups = [...new Set(orders.map(({ group }) => group))];
    return groups.flatMap((group) => [
      h("h3", group),
      h("ul.orders", orders.filter((order) => order.group === group).map(row)),
    ]);
  }

  /** @param {CityDetails} details */
  #holdings({ buildings, religions, corporations, specialists }) {
    const lists = Object.entries({
      "It has": buildings,
      Religions: religions,
      Corporations: corporations,
      Specialists: specialists,
    });
    return lists.flatMap(([name, items]) => (items.length ? [h("h3", name), h("p.muted", items.join(", "))] : []));
  }
}

// A city's panel: how it fares, what it builds, and what it could.

import { h, show } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { latest } from "../lib/latest.js";
import { choiceButton } from "./choices.js";
import { citizens } from "./citizens.js";
import { facts } from "./city-facts.js";
import { orders, queue } from "./city-orders.js";
import { purchases } from "./purchases.js";

const ZOOM = 80;

export class CityPanel {
  element = h("aside.city.glass", { "aria-label": "City" });
  /** @type {number | null} */
  id = null;
  /** @type {Plot[]} */
  plots = [];
  /** @type {Lot[]} */
  lots = [];
  /** @type {Shot[]} */
  shots = [];
  /** @type {Map<string, boolean>} The sections that the player has opened or closed, which stay so. */
  #unfolded = new Map();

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
    this.plots = details?.tiles ?? [];
    this.lots = details?.tiles_for_sale ?? [];
    this.shots = details?.shots ?? [];
    this.seat.map.mark({ plots: this.plots, lots: this.lots, shots: this.shots });
    const focused = this.element.querySelector(":focus")?.ariaLabel;
    const send = (/** @type {unknown} */ command) => this.seat.send(command);
    show(
      this.element,
      details && [
        this.#header(details.summary),
        h(
          "div.row",
          this.shots.map(({ choice }) => choiceButton(choice, send)),
        ),
        facts(details, this.seat.state.scene.cities.find(({ id }) => id === details.summary.id)?.might, this.#section),
        this.#section("Citizens", false, citizens(this.seat, details)),
        purchases(this.seat, details, this.#section),
        queue(this.seat, details.summary),
        h(
          "div.row.small",
          details.choices.map((choice) => choiceButton(choice, send)),
        ),
        // The panel of an idle city was opened to ask this one question.
        orders(this.seat, details, () => this.open(null)),
        this.#holdings(details),
      ],
    );
    if (focused) [...this.element.querySelectorAll("button")].find(({ ariaLabel }) => ariaLabel === focused)?.focus();
  });

  #section = (/** @type {string} */ name, /** @type {boolean} */ isOpen, /** @type {Child[]} */ ...content) => {
    const open = this.#unfolded.get(name) ?? isOpen;
    const onclick = () => this.#unfolded.set(name, !element.hasAttribute("open"));
    const element = h("details", { open }, h("summary", { onclick }, name), h("div.stack.tight", ...content));
    return element;
  };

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

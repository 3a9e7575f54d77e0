// What a city builds, and what it could.

import { h, input, meter, once, show } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { capitalised, signed, turns } from "../lib/words.js";
import { countdown } from "./city-facts.js";

/** @typedef {import("./seat.js").Seat} Seat */

/** A longer list gets a search box. */
const FEW_ORDERS = 20;

/** @param {Seat} seat @param {City} city */
export function queue(seat, { id, queue }) {
  const entry = (/** @type {Order} */ order, /** @type {number} */ place) => {
    const button = (
      /** @type {string} */ label,
      /** @type {string} */ glyph,
      /** @type {object} */ command,
      isOn = true,
    ) =>
      h(
        "button.plain",
        { "aria-label": label, title: label, disabled: !isOn, onclick: once(() => seat.send({ city: [id, command] })) },
        icon(glyph),
      );
    const { name, cost, hammers, gain } = order;
    const state =
      place > 0
        ? cost !== null && `About ${turns(order.turns)}`
        : [countdown(order), cost !== null && ` · ${hammers} of ${cost}, ${signed(gain)}`];
    return h(
      "li",
      h("div", h("b", name), h("small.below", state)),
      button(`Build ${name} sooner`, "up", { reorder: [place, place - 1] }, place > 0),
      button(`Build ${name} later`, "down", { reorder: [place, place + 1] }, place < queue.length - 1),
      button(`Take ${name} out of the queue`, "close", { dequeue: place }),
      place === 0 && cost !== null && meter(hammers, cost, "production"),
    );
  };
  return queue.length
    ? h("ul.queue", { "aria-label": "Queue" }, queue.map(entry))
    : h("p.notice", "Choose something to build.");
}

/** @param {Seat} seat @param {CityDetails} details @param {() => unknown} answered Called once an idle city has an order. */
export function orders(seat, { summary: city, orders }, answered) {
  const row = (/** @type {Order} */ offer) => {
    const { order, name, about = "", cost, can_queue } = offer;
    const produce = async () => {
      await seat.send({ city: [city.id, { produce: order }] });
      if (city.queue.length === 0) await answered();
    };
    const enqueue = () => seat.send({ city: [city.id, { enqueue: order }] });
    return h(
      "li",
      h(
        "button.order",
        { onclick: once(produce), title: [cost && `${cost} hammers`, about].filter(Boolean).join("; ") },
        h("b", name),
        h("span", cost !== null && countdown(offer)),
        h("small", capitalised(about)),
      ),
      h(
        "button.plain",
        { onclick: once(enqueue), disabled: !can_queue, "aria-label": `Queue ${name}`, title: "Add to the queue" },
        "+",
      ),
    );
  };
  const list = h("div");
  const search = input({ type: "search", placeholder: "Find by name or effect", "aria-label": "Find an order" });
  const draw = () => {
    const found = orders.filter(({ name, about }) =>
      `${name} ${about}`.toLowerCase().includes(search.value.toLowerCase()),
    );
    show(
      list,
      [...new Set(found.map(({ group }) => group))].map((group) => [
        h("h3", group),
        h("ul.orders", found.filter((order) => order.group === group).map(row)),
      ]),
    );
  };
  search.oninput = draw;
  draw();
  return [orders.length > FEW_ORDERS && search, list];
}

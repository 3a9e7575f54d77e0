// What the player must not miss. Each alert leads to its place, and stays until it is dismissed or the turn ends.

import { h, once } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { dialog } from "../lib/notices.js";

/** @typedef {import("./seat.js").Seat} Seat */

/** @param {Seat} seat @param {City} city */
function askToRaze(seat, { id, name, population, tile }) {
  const raze = once(() => seat.send({ city: [id, "raze"] }).finally(() => element.close()));
  const keep = h("button.primary", { onclick: () => element.close() }, "Keep it");
  seat.map.point(tile);
  const element = dialog(
    `${name} is yours`,
    "small",
    h("p", `It is of size ${population}. It can be razed on this turn alone.`),
    h("footer", h("button.grave", { onclick: raze }, "Raze it"), keep),
  );
  keep.focus();
}

/** A stack's losses are one alert, so that they do not bury the others. @param {GameEvent[]} events */
function merged(events) {
  const lostWith = (/** @type {GameEvent} */ event) =>
    event.kind === "loss" ? events.filter(({ kind, tile }) => kind === "loss" && tile === event.tile) : [event];
  return events.flatMap((event) => {
    const all = lostWith(event);
    return all[0] !== event ? [] : all.length > 1 ? { ...event, text: `${all.length} of your units are lost` } : event;
  });
}

/** @param {Seat} seat */
export function alerts(seat) {
  const element = h("section.alerts", { role: "alert" });
  let { events_told: told } = seat.state;
  let { turn } = seat.state.scene;
  /** @type {Set<number>} */
  const asked = new Set();
  const item = (/** @type {GameEvent} */ { text, tile }) => {
    const card = h(
      "div.glass",
      h("span", text),
      tile !== null &&
        h("button", { "aria-label": `Show where: ${text}`, onclick: () => seat.map.point(tile) }, "Show"),
      h("button.plain", { "aria-label": "Dismiss", onclick: () => card.remove() }, icon("close")),
    );
    return card;
  };
  seat.follow(() => {
    const { events, events_told, scene, cities, over } = seat.state;
    if (scene.turn !== turn) {
      element.replaceChildren();
      asked.clear();
    }
    const news = events.slice(Math.max(0, events.length - (events_told - told)));
    [told, turn] = [events_told, scene.turn];
    if (seat.isBusy || over) return;
    element.append(...merged(news.filter(({ alert }) => alert)).map(item));
    const taken = cities.find(({ id, razable }) => razable && !asked.has(id));
    if (taken && asked.add(taken.id)) askToRaze(seat, taken);
  });
  return element;
}

// Missions that are aimed at a tile.

import { h } from "../lib/dom.js";
import { confirmed, toast } from "../lib/notices.js";
import { capitalised } from "../lib/words.js";

/** @typedef {import("./seat.js").Seat} Seat */

/** What a right click may mean. A nuke is never one of them. */
const USUAL = ["strike", "bomb", "rebase"];

/** @param {Seat} seat @param {Flight} flight */
export function flightButton(seat, { kind, label, range }) {
  const properties = {
    onclick: () => seat.aim(kind),
    "data-kind": kind,
    "aria-pressed": seat.isAiming && seat.flight === kind,
    title: "Then click a tile",
  };
  return h(kind === "nuke" ? "button.grave" : "button", properties, label, range && h("small", `range ${range}`));
}

/** Flies that kind of mission, or else the first usual one that is allowed. @param {Seat} seat @param {Choice[]} flights @param {string | null} kind */
export async function fly(seat, flights, kind) {
  const meant = flights.filter((flight) => (kind ? flight.kind === kind : USUAL.includes(flight.kind)));
  const flight = meant.find(({ refusal }) => !refusal) ?? meant[0];
  seat.changed();
  if (!flight) return toast("Choose its mission first");
  const { label, detail, refusal, command } = flight;
  if (refusal) return toast(capitalised(refusal), "bad");
  if (!detail || (await confirmed(`${label}?`, label, h("p", detail)))) await seat.order(command);
}

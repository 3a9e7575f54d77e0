// Missions that are aimed at a tile.

import { h } from "../lib/dom.js";
import { confirmed, toast } from "../lib/notices.js";
import { capitalised } from "../lib/words.js";
import { confirmExchange } from "./exchange.js";

/** @typedef {import("./seat.js").Seat} Seat */

/** What a right click may mean. A nuke is never one of them. */
const USUAL = ["shoot", "strike", "bomb", "rebase"];

/** @param {Seat} seat @param {Flight} flight @param {string} [key] */
export function flightButton(seat, { kind, label, range }, key) {
  const properties = {
    onclick: () => seat.aim(kind),
    "data-kind": kind,
    "aria-pressed": seat.isAiming && seat.flight === kind,
    title: "Then click a tile",
  };
  return h(
    kind === "nuke" ? "button.grave" : "button",
    properties,
    label,
    range && h("small", `range ${range}`),
    key && h("kbd", { "aria-hidden": true }, key),
  );
}

/** Flies that kind of mission, or else the first usual one that is allowed. @param {Seat} seat @param {Unit} unit @param {Way} way @param {string | null} kind */
export async function fly(seat, unit, { flights, forecast }, kind) {
  const meant = flights.filter((flight) => (kind ? flight.kind === kind : USUAL.includes(flight.kind)));
  const flight = meant.find(({ refusal }) => !refusal) ?? meant[0];
  seat.changed();
  if (!flight) return toast("Choose its mission first");
  const { label, detail, refusal, command } = flight;
  if (refusal) return toast(capitalised(refusal), "bad");
  const isMeant =
    flight.kind === "shoot" && forecast
      ? confirmExchange(seat.catalogue, unit, forecast)
      : !detail || confirmed(`${label}?`, label, h("p", detail));
  if (await isMeant) await seat.order(command);
}

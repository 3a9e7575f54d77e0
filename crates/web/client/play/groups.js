// Screens that the server words in full: faith, culture and the Congress.

import { h, show } from "../lib/dom.js";
import { latest } from "../lib/latest.js";
import { dialog } from "../lib/notices.js";
import { choiceButton } from "./choices.js";

/** @typedef {import("./seat.js").Seat} Seat */

/** These come with a description, and so take a line each. */
const DESCRIBED = ["policy", "belief", "proposal"];

/** @param {Seat} seat @param {Group} group */
export function groupSection(seat, { name, about, lines = [], choices }) {
  const buttons = choices.map((choice) => choiceButton(choice, (command) => seat.send(command)));
  return h(
    "section",
    h("h3", name),
    h("p.muted", about),
    lines.map((line) => h("p", line)),
    choices.length > 0 && h(DESCRIBED.includes(choices[0].kind) ? "div.described" : "div.row", buttons),
  );
}

/** @param {Seat} seat @param {string} title @param {string} route */
export async function showGroups(seat, title, route) {
  const body = h("div.stack");
  const closing = new AbortController();
  const draw = latest(async () => {
    /** @type {Group[]} */
    const groups = await seat.ask(route);
    show(
      body,
      groups.length ? groups.map((group) => groupSection(seat, group)) : h("p.muted", "There is nothing here yet."),
    );
  });
  await seat.follow(draw, closing.signal);
  dialog(title, "medium", body).addEventListener("close", () => closing.abort());
}

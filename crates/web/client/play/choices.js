// Buttons for the choices that the server offers.

import { h, once } from "../lib/dom.js";
import { confirmed } from "../lib/notices.js";
import { capitalised } from "../lib/words.js";

/** These cannot be taken back. */
const GRAVE = ["disband", "raze", "war", "colony"];

/** @param {Choice} choice @param {(command: unknown) => unknown} send @param {string} [key] */
export function choiceButton({ kind, label, detail, command, refusal }, send, key) {
  const isGrave = GRAVE.includes(kind);
  const onclick = once(
    async () => (!isGrave || (await confirmed(`${label}?`, label, h("p", "This cannot be undone.")))) && send(command),
  );
  const properties = { onclick, disabled: Boolean(refusal), title: refusal && capitalised(refusal), "data-kind": kind };
  return h(
    isGrave ? "button.grave" : "button",
    properties,
    label,
    detail && h("small", detail),
    key && h("kbd", { "aria-hidden": true }, key),
  );
}

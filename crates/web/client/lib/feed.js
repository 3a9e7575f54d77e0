// Events and reasons.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { capitalised, signed, title } from "./words.js";

/** @type {Record<string, string>} */
const GLYPH_OF = {
  war: "sword",
  fight: "sword",
  conquest: "sword",
  loss: "sword",
  elimination: "sword",
  war_plan: "scout",
  peace: "shield",
  city: "city",
  colony: "city",
  cession: "city",
  hut: "star",
  defence: "shield",
  built: "production",
  tech: "science",
  research: "science",
  era: "crown",
  bonus: "commerce",
  corporation: "commerce",
  spy: "spy",
  air: "aircraft",
  nuke: "missile",
  vote: "crown",
  choice: "star",
};

/** A memory goes by its type in the files, and a field by its own name. @param {string} what */
function termName(what) {
  if (what.startsWith("MEMORY_")) return `Remembers: ${title(what).toLowerCase()}`;
  return /^i[A-Z]/.test(what) ? what : capitalised(what);
}

/** @param {Terms} terms @param {boolean} [summed] Whether they are parts of one sum. */
export function termList(terms, summed = false) {
  const term = (/** @type {[string, number]} */ [what, value]) =>
    h("li", h("span", termName(what)), summed ? h(value < 0 ? "b.bad" : "b.good", signed(value)) : h("b", value));
  return h("ul.terms", terms.map(term));
}

/** An event with a reason opens to show it. @param {GameEvent} event @param {(event: GameEvent) => void} chosen */
export function eventItem(event, chosen) {
  const line = [icon(GLYPH_OF[event.kind] ?? "talk"), h("span", event.text), h("small", event.turn)];
  const marks = { "data-kind": event.kind };
  if (!event.reason) return h("div.event", marks, h("button.line", { onclick: () => chosen(event) }, line));
  const why = h("div.why", h("p", `${capitalised(event.reason)}.`), termList(Object.entries(event.terms)));
  return h("details.event", marks, h("summary.line", { onclick: () => chosen(event) }, line), why);
}

// The assemblies: putting a resolution, and voting.

import { h, show } from "../lib/dom.js";
import { latest } from "../lib/latest.js";
import { dialog } from "../lib/notices.js";
import { capitalised } from "../lib/words.js";
import { choiceButton } from "./choices.js";

/** @typedef {import("./seat.js").Seat} Seat */

/** @param {Seat} seat @param {Assembly} assembly */
function section(seat, { name, chair, laws, agenda, vote }) {
  const button = (/** @type {Choice} */ choice) => choiceButton(choice, (command) => seat.send(command));
  const ballot = (/** @type {Choice} */ choice) => {
    const element = button(choice);
    element.ariaPressed = String(choice.label === vote?.cast);
    return element;
  };
  return h(
    "section.stack",
    h("h3", name),
    h(
      "p.muted",
      chair ? `${chair} has the chair.` : "It has no chair.",
      laws.length > 0 && ` In force: ${laws.join(", ")}.`,
    ),
    agenda.length > 0 && [
      h("p", "You may put one resolution to the vote this turn."),
      h(
        "ul.missions",
        agenda.map((choice) => h("li", button(choice))),
      ),
    ],
    vote && [
      h("p", h("b", vote.name), `. ${capitalised(vote.about)}.`),
      h("p.muted", `Votes needed: ${vote.needed}. Yours: ${vote.votes}. To abstain is to oppose.`),
      h("div.row", vote.choices.map(ballot)),
    ],
    !vote && agenda.length === 0 && h("p.muted", "Nothing lies before it."),
  );
}

/** @param {Seat} seat */
export async function showAssemblies(seat) {
  const body = h("div.stack");
  const closing = new AbortController();
  const draw = latest(async () => {
    /** @type {Assembly[]} */
    const assemblies = await seat.ask("assemblies");
    show(
      body,
      assemblies.length ? assemblies.map((assembly) => section(seat, assembly)) : h("p.muted", "You sit in none."),
    );
  });
  await seat.follow(draw, closing.signal);
  dialog("Assemblies", "medium", body).addEventListener("close", () => closing.abort());
}

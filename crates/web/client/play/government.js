// Sliders, civics or governments, religion, and Vox Populi's policies and city-states.

import { folded, h, show } from "../lib/dom.js";
import { termList } from "../lib/feed.js";
import { latest } from "../lib/latest.js";
import { dialog } from "../lib/notices.js";
import { capitalised, signed, turns } from "../lib/words.js";
import { choiceButton } from "./choices.js";
import { groupSection } from "./groups.js";

/** @typedef {import("./seat.js").Seat} Seat */

/** Gold is what the others leave. One that needs more than gold has takes it from another. @param {Seat} seat @param {number} moved @param {number} by */
export function slide(seat, moved, by) {
  const shares = seat.state.empire.sliders.map(({ percent }) => percent);
  const giver = by > 0 ? shares.findIndex((share, index) => index !== moved && share >= by) : 0;
  if (giver < 0 || shares[moved] + by < 0) return;
  shares[giver] -= by;
  shares[moved] += by;
  return seat.send({ sliders: shares });
}

/** @param {Seat} seat */
export function budget(seat) {
  const { sliders, slider_step, accounts, net_gold } = seat.state.empire;
  const canSlide = sliders.some(({ unlocked }) => unlocked);
  const row = (/** @type {Slider} */ { name, percent, income, unlocked }, /** @type {number} */ index) => {
    const button = (/** @type {number} */ by, /** @type {string} */ word) =>
      h(
        "button",
        {
          "aria-label": `${word} ${name}`,
          disabled: !unlocked || index === 0,
          onclick: () => slide(seat, index, by * slider_step),
        },
        by > 0 ? "+" : "−",
      );
    return (
      (unlocked || income > 0 || index === 0) &&
      h(
        "div.slider",
        h("span", capitalised(name)),
        button(-1, "Less"),
        h("b", canSlide && `${percent}%`),
        button(1, "More"),
        h("span.muted", `${signed(income)} a turn`),
      )
    );
  };
  return h(
    "section",
    h("h3", "Budget"),
    sliders.map(row),
    h(
      "div.accounts",
      termList(accounts, true),
      h("p.between", "Gold at the end of this turn", h("b", signed(net_gold))),
    ),
  );
}

/** @param {Seat} seat @param {Government} government */
function civics(seat, { categories, revolution_wait }) {
  /** @type {Map<string, Civic>} */
  const wanted = new Map();
  const onclick = () => seat.send({ revolution: [...wanted.values()].map(({ id }) => id) });
  const revolt = h("button.primary", { disabled: true, onclick }, "Start a revolution");
  const option = (/** @type {string} */ category, /** @type {Civic} */ civic) => {
    const onchange = () => {
      if (civic.chosen) wanted.delete(category);
      else wanted.set(category, civic);
      revolt.toggleAttribute("disabled", wanted.size === 0 || revolution_wait > 0);
    };
    const cost = [
      civic.upkeep > 0 && `${civic.upkeep} gold a turn`,
      !civic.chosen && `${turns(civic.anarchy)} of anarchy`,
    ]
      .filter(Boolean)
      .join(", ");
    const box = h("input", {
      type: "radio",
      name: category,
      checked: civic.chosen,
      disabled: !civic.available || (civic.imposed !== null && !civic.chosen),
      onchange,
    });
    return h(
      "label.option",
      box,
      h(
        "span",
        civic.name,
        h(civic.available ? "small.good" : "small", capitalised(civic.about)),
        h("small", civic.available ? cost : `Needs ${civic.needs}`),
      ),
    );
  };
  const isOpen = (/** @type {Civic} */ { available, chosen }) => available || chosen;
  const columns = categories
    .filter(({ civics }) => civics.length > 1)
    .map(({ name, civics }) =>
      h(
        "div",
        h("h3", name),
        civics[0].imposed && h("p.muted", `A resolution imposes ${civics[0].imposed}.`),
        civics.filter(isOpen).map((civic) => option(name, civic)),
        !civics.every(isOpen) &&
          folded("Not yet open", () => civics.filter((civic) => !isOpen(civic)).map((civic) => option(name, civic))),
      ),
    );
  return (
    columns.length > 0 &&
    h(
      "section",
      h("div.columns.civics", columns),
      h("footer", revolution_wait > 0 && h("span.muted", `Not for ${turns(revolution_wait)}`), revolt),
    )
  );
}

/** @param {Seat} seat */
export async function govern(seat) {
  const body = h("div.stack");
  const closing = new AbortController();
  const buttons = (/** @type {Choice[]} */ choices) =>
    h(
      "div.row",
      choices.map((choice) => choiceButton(choice, (command) => seat.send(command))),
    );
  const draw = latest(async () => {
    /** @type {Government} */
    const government = await seat.ask("government");
    const { religion, resources, choices, groups } = government;
    show(
      body,
      budget(seat),
      civics(seat, government),
      groups.map((group) => groupSection(seat, group)),
      (religion || choices.length > 0) &&
        h("section", h("h3", "Decrees"), religion && h("p", `The state religion is ${religion}.`), buttons(choices)),
      resources.length > 0 && h("section", h("h3", "Resources"), h("p.muted", resources.join(", "))),
    );
  });
  await seat.follow(draw, closing.signal);
  dialog("Government", "medium", body).addEventListener("close", () => closing.abort());
}

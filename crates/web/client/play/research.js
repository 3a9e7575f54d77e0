// Choosing what to research.

import { h } from "../lib/dom.js";
import { dialog, toast } from "../lib/notices.js";
import { techTree } from "../lib/tech-tree.js";
import { turns } from "../lib/words.js";

/** @typedef {Progress & { state: string }} TechState */

/** A tech on the way to the wanted one that can be researched now. @param {Tech[]} techs @param {TechState[]} states @param {number} wanted */
function firstStep(techs, states, wanted) {
  const way = new Set([wanted]);
  for (const id of way) {
    if (states[id].state === "open") return id;
    const { needs_all, needs_one } = techs[id];
    const isUnknown = (/** @type {number} */ need) => states[need].state !== "known";
    [...needs_all.filter(isUnknown), ...(needs_one.every(isUnknown) ? needs_one : [])].forEach((need) => way.add(need));
  }
  return null;
}

/** @param {import("./seat.js").Seat} seat */
export async function chooseResearch(seat) {
  /** @type {{ free_techs: number, techs: TechState[] }} */
  const { free_techs, techs: states } = await seat.ask("research");
  const { techs } = seat.catalogue;
  const choose = async (/** @type {number} */ wanted) => {
    const id = states[wanted].state === "known" ? null : firstStep(techs, states, wanted);
    if (id === null) return;
    await seat.send(free_techs > 0 ? { take_free_tech: id } : { research: id });
    if (id !== wanted) toast(`${techs[id].name} first, on the way to ${techs[wanted].name}`);
    element.close();
  };
  const tree = techTree(seat.catalogue, (id) => {
    const { state, turns: time } = states[id];
    const isChosen = seat.state.empire.research?.tech === id;
    return {
      state: isChosen ? "open.chosen" : state,
      note: state === "known" ? "Known" : time !== null && turns(time),
      onclick: () => choose(id),
    };
  });
  const element = dialog(free_techs > 0 ? "Choose a free tech" : "Research", "large", h("div.scroller", tree));
  (tree.querySelector(".chosen") ?? tree.querySelector(".open"))?.scrollIntoView({
    inline: "center",
    block: "nearest",
  });
}

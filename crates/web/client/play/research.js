// Choosing what to research.

import { h, show } from "../lib/dom.js";
import { latest } from "../lib/latest.js";
import { dialog, toast } from "../lib/notices.js";
import { techTree } from "../lib/tech-tree.js";
import { capitalised, turns } from "../lib/words.js";

/** @param {import("./seat.js").Seat} seat */
export async function chooseResearch(seat) {
  /** @type {{ free_techs: number, techs: (Progress & { state: string })[] }} */
  const { free_techs, techs: states } = await seat.ask("research");
  const { techs } = seat.catalogue;
  const { research, era } = seat.state.empire;
  const choose = async (/** @type {number} */ id) => {
    if (states[id].state === "known") return;
    await seat.send(free_techs > 0 ? { take_free_tech: id } : { research_goal: id });
    const first = seat.state.empire.research?.tech ?? id;
    if (first !== id && free_techs === 0) toast(`${techs[first].name} first, on the way to ${techs[id].name}`);
    element.close();
  };
  const about = h(
    "p.about-tech",
    h("span.muted", "Point at a tech to read what it does. A distant one becomes your goal."),
  );
  let pointed = 0;
  const tell = latest(async () => {
    const id = pointed;
    /** @type {string[]} */
    const lines = await seat.ask(`techs/${id}`);
    show(about, h("b", techs[id].name), ` ${capitalised(lines.join("; "))}`);
  });
  const describe = (/** @type {number} */ id) => {
    const { state, turns: time } = states[id];
    const onfocus = () => {
      pointed = id;
      tell();
    };
    return {
      state: research?.tech === id ? "open.chosen" : research?.goal === id ? "chosen" : state,
      note: state === "known" ? "Known" : research?.goal === id ? "Your goal" : time !== null && turns(time),
      onclick: () => choose(id),
      onfocus,
    };
  };
  const tree = techTree(seat.catalogue, describe, {
    era: techs[research?.tech ?? states.findIndex(({ state }) => state === "open")]?.era ?? era,
  });
  const element = dialog(free_techs > 0 ? "Choose a free tech" : "Research", "large", tree, about);
  (tree.querySelector(".open.chosen") ?? tree.querySelector(".open"))?.scrollIntoView({
    inline: "center",
    block: "nearest",
  });
}

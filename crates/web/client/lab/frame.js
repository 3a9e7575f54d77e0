// What every page of a mod has: its name, and the way to each job.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { takeInHand } from "../lib/rules.js";

/** @type {Record<string, { name: string, about: string, jobs: string[], table?: string }>} `table` must be played for it. */
export const TOPICS = {
  pace: {
    name: "Pace",
    about: "Make each era arrive on the turn that you name.",
    jobs: ["pace", "simulate", "calendar"],
  },
  compare: { name: "Compare", about: "See what an edit does, in paired games with and without it.", jobs: ["compare"] },
  levels: {
    name: "Levels",
    about: "Measure the difficulty levels, and even out their steps.",
    jobs: ["levels", "ablate", "ladder"],
  },
  leaders: {
    name: "Leaders",
    about: "Play a tournament, and see who wins and who starts wars.",
    jobs: ["leaders"],
    table: "leader",
  },
  balance: {
    name: "Balance",
    about: "Rank units, buildings, traits or civics by what they gain a player.",
    jobs: ["balance"],
    table: "unit",
  },
  tune: {
    name: "Tune",
    about: "Find the value at which a thing is worth what you want.",
    jobs: ["tune"],
    table: "unit",
  },
  observe: {
    name: "Real games",
    about: "Read the logs of real games, or have the real game play.",
    jobs: ["observe", "advise", "real"],
  },
};

/** @param {string} id @returns {Promise<Mod>} */
export async function enterMod(id) {
  /** @type {Mod} */
  const mod = await api(`lab/mods/${id}`);
  takeInHand(id);
  return mod;
}

/** @param {{ id: string, name: string }} mod @param {string} topic Empty on its home page. @param {...Child} content */
export function frame({ id, name }, topic, ...content) {
  const link = (/** @type {string} */ href, /** @type {string} */ text, isHere = false) =>
    h("a", { href }, isHere && { "aria-current": "page" }, text);
  return h(
    "div.lab",
    h(
      "nav",
      { "aria-label": "This mod" },
      h("b", name),
      link(`#/mod/${id}`, "Overview", topic === ""),
      Object.entries(TOPICS).map(([key, { name }]) => link(`#/job/${id}/${key}`, name, key === topic)),
      h("hr"),
      link(`#/explore/${id}`, "Exact numbers"),
      link("#/", "Open another mod"),
    ),
    h("div.page.stack", ...content),
  );
}

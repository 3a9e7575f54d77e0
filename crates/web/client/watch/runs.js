// The runs that the server was given, and a new game to watch.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { setupForm } from "../lib/setup-form.js";
import { counted } from "../lib/words.js";

/** @param {object} subject What to watch, as the replay routes take it. */
export const replayLink = (subject) => `#/replay/${encodeURIComponent(JSON.stringify(subject))}`;

/** @param {RunHeading & { games: number | null }} run */
function runItem({ id, name, command, rules, table, games, cannot_replay }) {
  const facts = [command, rules, games === null ? "unfinished" : counted(games, "game"), cannot_replay && "no replays"];
  return h(
    "li",
    h("div", h("b", name), h("p.muted", table), h("small", facts.filter(Boolean).join(" · "))),
    h("a.button", { href: `#/run/${id}` }, "Open"),
  );
}

export async function runList() {
  /** @type {(RunHeading & { games: number | null })[]} */
  const runs = await api("runs");
  const none = h(
    "p.muted",
    "There are none here. Make one with ",
    h("code", "regent simulate"),
    ", or name its folder to ",
    h("code", "regent serve"),
    ".",
  );
  return h("section.card", h("h2", "Runs"), runs.length ? h("ul.list", runs.map(runItem)) : none);
}

export async function runsPage() {
  return h(
    "div.page",
    h("h1", "Watch"),
    h("p.lead", "Any game of a run replays from its seed. Or let the AI play a new one."),
    h(
      "div.split",
      await setupForm("New game", "Watch the game", (setup) => (location.hash = replayLink({ new: setup }))),
      await runList(),
    ),
  );
}

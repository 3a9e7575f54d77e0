// Starting a game, or going back to one.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { setupForm } from "../lib/setup-form.js";

/** @typedef {{ name: string, saved_at: number, error?: string, rules: string, table: string, leader: string, turn: number, date: string, over: boolean }} Save */

/** @param {string} path @param {object} body */
async function enter(path, body) {
  /** @type {State} */
  const { id } = await api(path, body);
  location.hash = `#/game/${id}`;
}

/** An autosave is its game, and any other save starts one. @param {Save} save */
function saveItem({ name, saved_at, error, rules, table, leader, turn, date, over }) {
  const when = new Date(saved_at * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  if (error) return h("li", h("div", h("b", name), h("p.bad", `Cannot be opened: ${error}`)));
  const path = encodeURIComponent(name);
  const action = name.startsWith("game")
    ? h("a.button", { href: `#/game/${path}` }, over ? "See the result" : "Continue")
    : h("button", { onclick: () => enter(`saves/${path}/load`, {}) }, "Load");
  return h(
    "li",
    h(
      "div",
      h("b", `${leader}, turn ${turn}, ${date}`),
      h("p.muted", `${rules}: ${table}`),
      h("small", `${name} · ${when}`),
    ),
    action,
  );
}

export async function lobbyPage() {
  /** @type {Save[]} */
  const saves = await api("saves");
  return h(
    "div.page",
    h("h1", "Play"),
    h("p.lead", "You take the human's seat, with its handicaps. Every turn is saved."),
    h(
      "div.split",
      await setupForm("New game", "Start the game", (setup) => enter("games", setup)),
      h(
        "section.card",
        h("h2", "Saved games"),
        saves.length ? h("ul.list", saves.map(saveItem)) : h("p.muted", "There are none yet."),
      ),
    ),
  );
}

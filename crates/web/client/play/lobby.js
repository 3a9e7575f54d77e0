// Starting a game, or going back to one.

import { api, hasSecret } from "../lib/api.js";
import { h, once } from "../lib/dom.js";
import { confirmed } from "../lib/notices.js";
import { setupForm } from "../lib/setup-form.js";
import { dated } from "../lib/words.js";

/** @typedef {{ name: string, saved_at: number, error?: string, rules: string, table: string, leader: string, turn: number, date: string, over: boolean }} Save */

/** @param {string} path @param {object} body */
async function enter(path, body) {
  /** @type {State} */
  const { id } = await api(path, body);
  location.hash = `#/game/${id}`;
}

/** An autosave is its game, and any other save starts one. @param {Save} save @param {() => unknown} refresh */
function saveItem({ name, saved_at, error, rules, table, leader, turn, date, over }, refresh) {
  const path = encodeURIComponent(name);
  const remove = async () =>
    (await confirmed(`Delete ${name}?`, "Delete", h("p", "This cannot be undone."))) &&
    api(`lab/saves/${path}/delete`, {}).then(refresh);
  const deletion =
    hasSecret() && h("button.plain.grave", { "aria-label": `Delete ${name}`, onclick: once(remove) }, "Delete");
  if (error) return h("li", h("div", h("b", name), h("p.bad", `Cannot be opened: ${error}`)), deletion);
  const action = name.startsWith("game")
    ? h("a.button", { href: `#/game/${path}` }, over ? "See the result" : "Continue")
    : h("button", { onclick: once(() => enter(`saves/${path}/load`, {})) }, "Load");
  return h(
    "li",
    h(
      "div",
      h("b", `${leader}, turn ${turn}, ${date}`),
      h("p.muted", `${rules}: ${table}`),
      h("small", `${name} · ${dated(saved_at)}`),
    ),
    h("div.row.end", action, deletion),
  );
}

/** @param {Visit} visit */
export async function lobbyPage({ refresh }) {
  /** @type {Save[]} */
  const saves = await api("saves");
  return h(
    "div.page",
    h("h1", "Play"),
    h("p.lead", "You play with the level's handicaps for a human. Every order is saved."),
    h(
      "div.split",
      await setupForm("New game", "Start the game", (setup) => enter("games", setup)),
      h(
        "section.card",
        h("h2", "Saved games"),
        saves.length
          ? h(
              "ul.list",
              saves.map((save) => saveItem(save, refresh)),
            )
          : h("p.muted", "There are none yet."),
      ),
    ),
  );
}

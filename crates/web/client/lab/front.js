// The first page, which opens a mod.

import { NO_SECRET, api, hasSecret } from "../lib/api.js";
import { h, input, once, show, submitButton } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { confirmed } from "../lib/notices.js";
import { pick } from "./picker.js";

/**
 * @typedef {{ id: string, name: string, path: string | null }} Listed
 * @typedef {{ game: string, what: string, path: string }} Place
 * @typedef {{ open: Listed[], recent: Listed[], places: Place[], runs_folder: string }} Overview
 */

/** @type {Record<string, string>} */
const BUILT_IN = {
  civ4: "In the manner of Civilization IV",
  civ3: "In the manner of Civilization III",
  vp: "In the manner of Vox Populi",
};

/** @param {string} path @param {string[]} bases */
export async function openMod(path, bases) {
  /** @type {{ id: string }} */
  const { id } = await api("lab/mods", { path, bases });
  location.hash = `#/mod/${id}`;
}

/** @param {Place[]} places */
function openForm(places) {
  const path = input({
    required: true,
    id: "mod-path",
    spellcheck: "false",
    placeholder: "A folder, or a file of rules",
  });
  const base = input({
    id: "base-path",
    spellcheck: "false",
    placeholder: "Usually found by itself",
  });
  const status = h("div", { role: "status" });
  const browse = (/** @type {HTMLInputElement} */ box, /** @type {string} */ heading, start = box.value) =>
    pick(heading, start).then((chosen) => chosen && (box.value = chosen));
  const row = (/** @type {string} */ label, /** @type {HTMLInputElement} */ box, /** @type {string} */ what) =>
    h(
      "div.field",
      h("label", { for: box.id }, label),
      h(
        "div.path",
        box,
        h(
          "button",
          { type: "button", "aria-label": `Browse for ${what}`, onclick: () => browse(box, `Choose ${what}`) },
          "Browse…",
        ),
      ),
    );
  const onsubmit = once(async () => {
    show(status, h("p.muted", "Reading its files. A large mod takes a few seconds."));
    await openMod(path.value, base.value.trim() ? [base.value.trim()] : []).catch((error) =>
      show(status, h("p.notice", error.message)),
    );
  });
  const place = (/** @type {Place} */ { game, what, path: start }) =>
    h(
      "button",
      { type: "button", title: start, onclick: () => browse(path, "Choose the mod", start) },
      icon("folder"),
      game,
      h("small", what),
    );
  const games = places.filter(({ what }) => what === "The game");
  return h(
    "form.card.stack",
    { onsubmit },
    h("h2", "Open a mod"),
    places.length > 0 && h("div.row", places.map(place)),
    row("Mod", path, "the mod"),
    row("The game under it, if the mod has only the files that it changes", base, "the game"),
    games.length > 0 &&
      h(
        "div.row.small",
        games.map(({ game, path }) =>
          h("button", { type: "button", onclick: () => (base.value = path) }, `Use my ${game}`),
        ),
      ),
    status,
    h("footer", h("small", "Nothing is written to it until you press Apply."), submitButton("Open")),
  );
}

/** @param {Listed} listed @param {() => unknown} [close] */
function item({ id, name, path }, close) {
  return h(
    "li",
    h("a", { href: `#/mod/${id}` }, h("b", name), h("small", path ?? BUILT_IN[id])),
    close &&
      h(
        "button.plain",
        { "aria-label": `Forget ${name}`, title: "Take it off this list", onclick: close },
        icon("close"),
      ),
  );
}

async function quit() {
  const about = h("p", "A job that is running keeps its games, and can be resumed.");
  if (!(await confirmed("Quit Regent?", "Quit", about))) return;
  await api("lab/quit", {});
  show(document.body, h("div.page", h("h1", "Regent has ended"), h("p.lead", "You can close this tab.")));
}

/** @param {Visit} visit */
export async function frontPage({ refresh }) {
  const heading = h(
    "header.hero",
    h("img", { src: "/crown.svg", alt: "" }),
    h(
      "div",
      h("h1", "See what your rules really do"),
      h(
        "p.lead",
        "Regent reads a mod of Civ4, Civ3 or Vox Populi, plays thousands of games on it, and hands you the patch. Everything runs on this computer.",
      ),
    ),
  );
  /** @type {Overview | null} */
  const overview = hasSecret() ? await api("lab").catch((error) => (hasSecret() ? Promise.reject(error) : null)) : null;
  if (!overview)
    return h(
      "div.page.stack",
      heading,
      h("p.notice", NO_SECRET),
      h("p.muted", "Explore, Runs, Watch and Play work without it."),
    );
  const { open, recent, places, runs_folder } = overview;
  const others = open.filter(({ id }) => !recent.some((mod) => mod.id === id));
  const own = [
    ...others.filter(({ id }) => !BUILT_IN[id]).map((mod) => item(mod)),
    ...recent.map((mod) => item(mod, () => api(`lab/mods/${mod.id}/close`, {}).then(refresh))),
  ];
  return h(
    "div.page",
    heading,
    h(
      "div.split",
      openForm(places),
      h(
        "div.stack",
        own.length > 0 && h("section.card", h("h2", "Recent"), h("ul.list", own)),
        h(
          "section.card",
          h("h2", "Or try Regent's own rules"),
          h(
            "ul.list",
            others.filter(({ id }) => BUILT_IN[id]).map((mod) => item(mod)),
          ),
        ),
      ),
    ),
    h("footer.spread", h("small", "Runs are kept in ", h("code", runs_folder)), h("button", { onclick: quit }, "Quit")),
  );
}

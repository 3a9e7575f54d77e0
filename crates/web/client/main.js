// Shows the page that the address names.

import { explorePage } from "./explore/page.js";
import { homePage } from "./home.js";
import { find, h } from "./lib/dom.js";
import { toast } from "./lib/notices.js";
import { lobbyPage } from "./play/lobby.js";
import { gamePage } from "./play/screen.js";
import { replayPage } from "./watch/replay.js";
import { runPage } from "./watch/run.js";
import { runsPage } from "./watch/runs.js";

/** @type {Record<string, [string, (visit: Visit) => Promise<HTMLElement>]>} Each with its place in the menu. */
const PAGES = {
  explore: ["explore", explorePage],
  watch: ["watch", runsPage],
  run: ["watch", runPage],
  replay: ["watch", replayPage],
  play: ["play", lobbyPage],
  game: ["play", gamePage],
};

let leaving = new AbortController();

async function show() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const [name, ...path] = location.hash.slice(2).split("/");
  const [section, page] = Object.hasOwn(PAGES, name) ? PAGES[name] : ["", homePage];
  const main = find("#page");
  const bar = h("div.bar");
  for (const link of document.querySelectorAll("#top nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#/${section}` ? "page" : null;
  }
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  find("#bar").replaceChildren(bar);
  main.replaceChildren(h("div.loading", "Loading"));
  const content = await page({ bar, path, signal }).catch((error) =>
    h("div.page", h("h1", "That could not be opened"), h("p.notice", error.message)),
  );
  if (!signal.aborted) main.replaceChildren(content);
}

addEventListener("hashchange", show);
addEventListener("unhandledrejection", (event) => {
  // A refusal is an answer for the reader. Anything else is a fault, which the console should show too.
  if (event.reason?.name === "Refused") event.preventDefault();
  toast(String(event.reason?.message ?? event.reason), "bad");
});
show();

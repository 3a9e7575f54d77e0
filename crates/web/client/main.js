// Shows the page that the address names.

import { explorePage } from "./explore/page.js";
import { frontPage } from "./lab/front.js";
import { modPage } from "./lab/home.js";
import { jobPage } from "./lab/job.js";
import { progressPage } from "./lab/progress.js";
import { followJobs } from "./lab/queue.js";
import { runPage } from "./lab/result.js";
import { runsPage } from "./lab/runs.js";
import { keepSecret } from "./lib/api.js";
import { find, h } from "./lib/dom.js";
import { toast } from "./lib/notices.js";
import { lobbyPage } from "./play/lobby.js";
import { gamePage } from "./play/screen.js";
import { replayPage } from "./watch/replay.js";
import { watchPage } from "./watch/start.js";

/** @type {Record<string, [string, (visit: Visit) => Promise<HTMLElement>]>} Each with its place in the menu. */
const PAGES = {
  mod: ["mod", modPage],
  job: ["mod", jobPage],
  explore: ["explore", explorePage],
  runs: ["runs", runsPage],
  progress: ["runs", progressPage],
  run: ["runs", runPage],
  watch: ["watch", watchPage],
  replay: ["watch", replayPage],
  play: ["play", lobbyPage],
  game: ["play", gamePage],
};

let leaving = new AbortController();

/** @param {boolean} [isRefresh] The page then stays in view until its new content is ready. */
async function show(isRefresh = false) {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const [name, ...path] = location.hash.slice(2).split("/");
  if (name === "key") {
    keepSecret(path[0]);
    // The secret should be in no bookmark, and in no address that is copied.
    return location.replace("#/");
  }
  const [section, page] = Object.hasOwn(PAGES, name) ? PAGES[name] : ["", frontPage];
  const main = find("#page");
  const bar = h("div.bar");
  for (const link of document.querySelectorAll("#top nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#/${section}` ? "page" : null;
  }
  document.body.dataset.page = name;
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  find("#bar").replaceChildren(bar);
  if (!isRefresh) main.replaceChildren(h("div.loading", "Loading"));
  const refresh = () => signal.aborted || show(true);
  const content = await page({ bar, path, signal, refresh }).catch((error) =>
    h(
      "div.page.stack",
      h("h1", "That could not be opened"),
      h("p.notice", error.message),
      h("p", h("a", { href: "#/" }, "Go to the first page")),
    ),
  );
  if (signal.aborted) return;
  main.replaceChildren(content);
  document.title = [content.querySelector("h1")?.textContent, "Regent"].filter(Boolean).join(" · ");
  if (!isRefresh && !document.querySelector("dialog[open]")) main.focus({ preventScroll: true });
}

addEventListener("hashchange", () => show());
addEventListener("unhandledrejection", (event) => {
  // A refusal is an answer for the reader. Anything else is a fault, which the console should show too.
  if (event.reason?.name === "Refused") event.preventDefault();
  toast(String(event.reason?.message ?? event.reason), "bad");
});
show();
followJobs(find("#working"));

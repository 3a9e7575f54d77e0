// A new game to watch, and the runs whose games can be.

import { runList } from "../lab/runs.js";
import { h } from "../lib/dom.js";
import { replayLink } from "../lib/links.js";
import { setupForm } from "../lib/setup-form.js";

export async function watchPage() {
  return h(
    "div.page",
    h("h1", "Watch"),
    h("p.lead", "Any game of a run replays from its seed. Or let the AI play a new one."),
    h(
      "div.split.roomy",
      await Promise.all([
        setupForm("New game", "Watch the game", (setup) => (location.hash = replayLink({ new: setup }))),
        runList(),
      ]),
    ),
  );
}

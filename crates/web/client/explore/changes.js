// The values that have been changed: their patch, and the comparison that says what they do.

import { figures } from "../lab/figures.js";
import { estimates } from "../lab/progress.js";
import { isActive, jobMeter, standing } from "../lab/queue.js";
import { NO_SERVER, api, hasSecret, poll } from "../lib/api.js";
import { field, h, input, once, optionsOf, select, show } from "../lib/dom.js";
import { keep, recall } from "../lib/storage.js";
import { counted } from "../lib/words.js";

/** @typedef {Job & { verdict: Verdict | null, table: string | null, result: (Result & { variants: { pairs: number }[] }) | null }} Comparing */

const POLL_MS = 400;
const CHART_WIDTH = 350;

/** @param {Comparing} comparing */
async function findings({ result, verdict, table, run }) {
  return (
    result &&
    verdict && [
      h("p", h("span.tag", "Simulated"), " ", h("b", verdict.headline)),
      h("p", verdict.lead),
      verdict.cautions.map((caution) => h("p.notice", caution)),
      (await figures(result, CHART_WIDTH)).chart,
      h("small", `${counted(result.variants[0]?.pairs ?? 0, "pair")} of games. ${table}.`),
      h("a", { href: `#/run/${run}` }, "Open the report and its games"),
    ]
  );
}

/** Only what was chosen, so that an edit to a level, a speed or a world can be played on that one. @param {Explorer} explorer */
function chosenScale({ scale, catalogue: { levels, speeds, worlds, standard } }) {
  const usual = [levels[standard.level], speeds[standard.speed], worlds[standard.world]].map(({ type }) => type);
  return Object.fromEntries(Object.entries(scale).filter(([, type], index) => type !== usual[index]));
}

/** @param {Explorer} explorer @param {AbortSignal} signal */
export function changesPanel(explorer, signal) {
  const { changes } = explorer;
  const key = `comparing.${changes.key}`;
  /** The last comparison, with the changes that it played. */
  let last = recall(key, /** @type {{ id: number, settings: string[] } | null} */ (null));
  const output = h("div.stack", { role: "status" });
  const outdated = h("p.notice");
  const stop = h("button", { hidden: true, onclick: once(() => api(`comparisons/${last?.id}/stop`, {})) }, "Stop");
  const look = async () => {
    /** @type {Comparing} */
    const job = await api(`comparisons/${last?.id}`);
    stop.hidden = !isActive(job);
    start.toggleAttribute("disabled", isActive(job));
    show(
      output,
      job.result
        ? await findings(job)
        : [h("p.muted", `${standing(job)}.`), isActive(job) && jobMeter(job), await estimates(job, CHART_WIDTH)],
    );
    return isActive(job);
  };
  const fail = (/** @type {Error} */ error) => {
    stop.hidden = true;
    start.removeAttribute("disabled");
    show(output, h("p.notice", error.message));
    return error.message === NO_SERVER;
  };
  const follow = () => poll(POLL_MS, signal, () => look().catch(fail));

  const games = input({ type: "number", min: 1, value: 50 });
  const until = select("Until", [["", "The game's end"], ...optionsOf(explorer.catalogue.eras.slice(1))], "");
  const run = async () => {
    const flags = { ...chosenScale(explorer), ...(until.value && { until: until.value }) };
    /** @type {{ id: number }} */
    const { id } = await api("comparisons", {
      rules: explorer.id,
      changes: changes.values,
      games: Number(games.value),
      flags,
    });
    keep(key, (last = { id, settings: changes.settings }));
    draw();
    follow();
  };
  const start = h("button.primary", { onclick: once(() => run().catch(fail)) }, "Run the comparison");
  const list = h("div.stack.tight");
  const controls = h(
    "div.stack",
    h("div.fields", field("Pairs of games, at most", games), field("Until", until)),
    h(
      "div.row",
      start,
      h("button", { onclick: () => changes.download() }, "Download the patch"),
      hasSecret() && changes.applyButton(),
    ),
  );
  const element = h(
    "section.changes.stack",
    { "aria-label": "Changes" },
    h("h2", "Your changes"),
    list,
    controls,
    outdated,
    output,
    h("div.row", stop),
  );
  const draw = () => {
    element.hidden = changes.all.size === 0 && !last;
    controls.hidden = changes.all.size === 0;
    outdated.hidden = !last || String(last.settings) === String(changes.settings);
    show(outdated, `The comparison below is of other values: ${last?.settings.join(", ")}.`);
    show(list, changes.list());
  };
  changes.addEventListener("change", draw);
  draw();
  if (last) follow();
  return element;
}

// The values that have been changed: their patch, and the comparison that says what they do.

import { api, request } from "../lib/api.js";
import { download, field, h, input, meter, optionsOf, select, show, table } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { capitalised, counted, figure, title } from "../lib/words.js";

/**
 * @typedef {{ measure: string, name: string, before: number | null, after: number | null, difference: Estimate, detected: boolean, text: string }} Change
 * @typedef {{ played: number, most: number, run: string | null, result: { variants: { pairs: number, changes: Change[] }[] } | null }} Comparing
 */

const POLL_MS = 400;

/** @param {Comparing} comparing */
function findings({ result, run }) {
  const { pairs, changes } = result?.variants[0] ?? { pairs: 0, changes: [] };
  const row = (/** @type {Change} */ { measure, name, before, after, difference: { low, high }, detected }) => [
    h(detected ? "b.good" : "span", measure === "arrival" ? title(name) : capitalised(`${name} ${measure}`.trim())),
    figure(before),
    figure(after),
    low === null || high === null ? "–" : `${figure(low)} to ${figure(high)}`,
  ];
  const detected = changes.filter((change) => change.detected);
  return [
    h(
      "p",
      h("span.tag", "Simulated"),
      ` ${counted(pairs, "pair")} of games. `,
      detected.length ? "" : "No change stands out from chance.",
    ),
    detected.map(({ text }) => h("p", capitalised(text))),
    table(["", "Before", "After", "Change, 95%"], changes.filter(({ before, after }) => before || after).map(row)),
    h("a", { href: `#/run/${run}` }, "Open the report and its games"),
  ];
}

/** @param {object} question @param {HTMLElement} output @param {AbortSignal} signal */
async function compare(question, output, signal) {
  /** @type {{ id: number }} */
  const { id } = await api("comparisons", question);
  while (!signal.aborted) {
    /** @type {Comparing} */
    const comparing = await api(`comparisons/${id}`);
    const { played, most, result } = comparing;
    show(
      output,
      result
        ? findings(comparing)
        : [h("p.muted", `${played} of at most ${most} games played`), meter(played, most, "science")],
    );
    if (result) return output.scrollIntoView({ block: "nearest" });
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** @param {Explorer} explorer @param {AbortSignal} signal */
export function changesPanel(explorer, signal) {
  const element = h("section.changes.stack", { "aria-label": "Changes" });
  const output = h("div.stack", { role: "status" });
  const values = () => Object.fromEntries([...explorer.changes].map(([key, { value }]) => [key, value]));
  const games = input({ type: "number", min: 1, value: 50 });
  const until = select("Until", [["", "The game's end"], ...optionsOf(explorer.catalogue.eras.slice(1))], "");
  const run = async () => {
    const flags = { ...explorer.scale, ...(until.value && { until: until.value }) };
    start.toggleAttribute("disabled", true);
    await compare({ rules: explorer.id, changes: values(), games: Number(games.value), flags }, output, signal).finally(
      () => start.removeAttribute("disabled"),
    );
  };
  const start = h("button.primary", { onclick: run }, "Run the comparison");
  const patch = async () =>
    download("changes.patch", await (await request(`rules/${explorer.id}/patch`, values())).blob());
  const item = (/** @type {[string, { old: string, value: number }]} */ [key, { old, value }]) => {
    const onclick = () => explorer.changes.delete(key) && explorer.changed();
    return h(
      "div.between",
      h("code", key),
      h(
        "span.figure",
        `${old}\u00a0→\u00a0`,
        h("b", value),
        h("button.plain", { "aria-label": `Undo ${key}`, onclick }, icon("close")),
      ),
    );
  };
  const controls = [
    h("div.fields", field("Pairs of games, at most", games), field("Until", until)),
    h("div.row", start, h("button", { onclick: patch }, "Download the patch")),
    output,
  ];
  explorer.changed = () => {
    show(output);
    show(element, explorer.changes.size > 0 && [h("h2", "Your changes"), [...explorer.changes].map(item), controls]);
  };
  explorer.changed();
  return element;
}

// Explore: a sheet of exact numbers, the steps of the chosen one, and the changes that have been made.

import { runList } from "../lab/runs.js";
import { api } from "../lib/api.js";
import { Changes } from "../lib/changes.js";
import { h, optionsOf, select, show, tabs } from "../lib/dom.js";
import { followFiles, rulesInHand, takeInHand } from "../lib/rules.js";
import { keep, recall } from "../lib/storage.js";
import { capitalised, useDisplayNames } from "../lib/words.js";
import { calendarSheet } from "./calendar.js";
import { changesPanel } from "./changes.js";
import { ladderSheet } from "./ladder.js";
import { leadersSheet } from "./leaders.js";
import { Tracer } from "./steps.js";
import { techsSheet } from "./techs.js";

/** @type {Record<string, (explorer: Explorer, tracer: Tracer) => Promise<Child>>} */
const SHEETS = {
  Levels: ladderSheet,
  Leaders: leadersSheet,
  Techs: techsSheet,
  Calendar: calendarSheet,
  Runs: runList,
};

/** @param {Visit} visit */
export async function explorePage({ path, signal, refresh }) {
  const { all: rulesets, id } = await rulesInHand(path[0]);
  await followFiles(id, signal, refresh);
  /** @type {Catalogue} */
  const catalogue = await api(`rules/${id}`);
  takeInHand(id);
  if (!signal.aborted) useDisplayNames(catalogue);
  const { levels, speeds, worlds, standard } = catalogue;
  const changes = new Changes(id, catalogue.name);
  await changes.review();
  const kept = recall(`scale.${changes.key}`, /** @type {Record<string, string>} */ ({}));
  const among = (/** @type {Entry[]} */ all, /** @type {"level" | "speed" | "world"} */ key) =>
    (all.find(({ type }) => type === kept[key]) ?? all[standard[key]]).type;
  const scale = { level: among(levels, "level"), speed: among(speeds, "speed"), world: among(worlds, "world") };
  /** @type {Explorer} */
  const explorer = { id, catalogue, scale, changes, place: { era: 0 } };
  const tracer = new Tracer(explorer);
  const sheet = h("div.sheet");
  let tab = Object.hasOwn(SHEETS, path[1]) ? path[1] : "Levels";
  let asked = 0;
  const open = async (/** @type {string} */ name) => {
    const own = ++asked;
    tab = name;
    history.replaceState(null, "", `#/explore/${id}/${name}`);
    show(sheet, h("div.loading"));
    tracer.forget();
    const content = await SHEETS[name](explorer, tracer).catch((error) => h("p.notice", error.message));
    if (own !== asked) return;
    const lacking = catalogue.built_in.join(", ");
    const note = `These tables are the built-in vp's, since the files lack them: ${lacking}.`;
    show(sheet, lacking !== "" && h("p.notice", note), content);
    tracer.refresh();
  };
  const labelled = (/** @type {string} */ label, /** @type {Child} */ control) =>
    h("label.figure", h("small", label), control);
  const choice = (/** @type {string} */ label, /** @type {Entry[]} */ entries) => {
    const key = label.toLowerCase();
    const changed = (/** @type {string} */ value) => {
      explorer.scale[key] = value;
      keep(`scale.${changes.key}`, explorer.scale);
      open(tab);
    };
    return labelled(label, select(label, optionsOf(entries), explorer.scale[key], changed));
  };
  const rules = select(
    "Rules",
    rulesets.map(({ id, name }) => [id, name]),
    id,
    (other) => (location.hash = `#/explore/${other}/${tab}`),
  );
  const choices = [
    labelled("Rules", rules),
    choice(
      "Level",
      levels.filter(({ playable }) => playable),
    ),
    choice("Speed", speeds),
    choice("World", worlds),
  ];
  if (!signal.aborted) open(tab);
  return h(
    "div.explore",
    h("div.toolbar", choices, h("small", capitalised(catalogue.formulas))),
    tabs(Object.keys(SHEETS), tab, open),
    sheet,
    h("aside", tracer.element, changesPanel(explorer, signal)),
  );
}

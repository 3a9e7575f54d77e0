// Explore: a sheet of exact numbers, the steps of the chosen one, and the changes that have been made.

import { api } from "../lib/api.js";
import { h, optionsOf, select, show, tabs } from "../lib/dom.js";
import { useDisplayNames } from "../lib/words.js";
import { runList } from "../watch/runs.js";
import { calendarSheet } from "./calendar.js";
import { changesPanel } from "./changes.js";
import { ladderSheet } from "./ladder.js";
import { leadersSheet } from "./leaders.js";
import { Tracer } from "./steps.js";
import { techsSheet } from "./techs.js";

/** @type {Record<string, (explorer: Explorer, tracer: Tracer) => Promise<Child>>} */
const SHEETS = {
  Ladder: ladderSheet,
  Leaders: leadersSheet,
  Techs: techsSheet,
  Calendar: calendarSheet,
  Runs: runList,
};

/** @type {Map<string, Explorer["changes"]>} Each ruleset's, which last through a visit to another page. */
const CHANGES = new Map();

/** @param {Visit} visit */
export async function explorePage({ bar, path, signal }) {
  /** @type {{ id: string, name: string }[]} */
  const rulesets = await api("rules");
  const id = path[0] || rulesets[0].id;
  /** @type {Catalogue} */
  const catalogue = await api(`rules/${id}`);
  if (!signal.aborted) useDisplayNames(catalogue);
  const { levels, speeds, worlds, standard } = catalogue;
  const scale = {
    level: levels[standard.level].type,
    speed: speeds[standard.speed].type,
    world: worlds[standard.world].type,
  };
  /** @type {Explorer} */
  const explorer = { id, catalogue, scale, changes: CHANGES.get(id) ?? new Map(), changed: () => {} };
  CHANGES.set(id, explorer.changes);
  const tracer = new Tracer(explorer);
  const sheet = h("div.sheet");
  let tab = Object.hasOwn(SHEETS, path[1]) ? path[1] : "Ladder";
  let asked = 0;
  const open = async (/** @type {string} */ name) => {
    const own = ++asked;
    tab = name;
    history.replaceState(null, "", `#/explore/${id}/${name}`);
    show(sheet, h("div.loading"));
    const content = await SHEETS[name](explorer, tracer).catch((error) => h("p.notice", error.message));
    const lacking = catalogue.built_in.join(", ");
    const note = `These tables are the built-in vp's, since the files lack them: ${lacking}.`;
    if (own === asked) show(sheet, lacking !== "" && h("p.notice", note), content);
  };
  const choice = (/** @type {string} */ label, /** @type {Entry[]} */ entries) => {
    const key = label.toLowerCase();
    const changed = (/** @type {string} */ value) => {
      explorer.scale[key] = value;
      open(tab);
    };
    return h("label.figure", h("small", label), select(label, optionsOf(entries), explorer.scale[key], changed));
  };
  const rules = select(
    "Rules",
    rulesets.map(({ id, name }) => [id, name]),
    id,
    (other) => (location.hash = `#/explore/${other}/${tab}`),
  );
  show(
    bar,
    h("label.figure", h("small", "Rules"), rules),
    choice(
      "Level",
      levels.filter(({ playable }) => playable),
    ),
    choice("Speed", speeds),
    choice("World", worlds),
    h("small", `Profile ${catalogue.profile}`),
  );
  if (!signal.aborted) open(tab);
  return h(
    "div.explore",
    tabs(Object.keys(SHEETS), tab, open),
    sheet,
    h("aside", tracer.element, changesPanel(explorer, signal)),
  );
}

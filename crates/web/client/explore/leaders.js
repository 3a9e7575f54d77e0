// The leaders side by side, and one of them in words.

import { api, query } from "../lib/api.js";
import { dataTable } from "../lib/data-table.js";
import { h } from "../lib/dom.js";
import { capitalised, title } from "../lib/words.js";
import { exactness, leftOutNotice } from "./left-out.js";

/**
 * @typedef {Record<string, unknown> & { name: string, fields: Record<string, unknown> }} Leader
 * @typedef {{ summary: string, sections: { topic: string, sentences: string[] }[] }} Portrait
 * @typedef {{ heading: string, about?: string, fields?: string[], rule?: [string, object], ending?: import("./steps.js").Ending }} LeaderColumn
 */

const ATTITUDES = ["FURIOUS", "ANNOYED", "CAUTIOUS", "PLEASED", "FRIENDLY"].map((name) => `ATTITUDE_${name}`);
/** A leader's power in the question, large enough that a limit on it gives a percentage to a tenth. */
const POWER = 10_000;

/** @param {unknown} fraction As `3/1600`. */
function inPercent(fraction) {
  const [above, below = 1] = String(fraction).split("/").map(Number);
  return (100 * above) / below;
}

/** @type {import("./steps.js").Ending} */
function warChances(values) {
  const chances = Object.entries(values).map(
    ([kind, chance]) =>
      /** @type {[string, number]} */ ([`${kind} war: ${chance} of its turns, in percent`, inPercent(chance)]),
  );
  return [...chances, ["all together", chances.reduce((sum, [, percent]) => sum + percent, 0)]];
}

/** @param {unknown[]} limits @returns {[string, number][]} */
const deterrent = (limits) => [
  [
    `the highest limit, in percent of its power of ${POWER}`,
    Math.round((1000 * Math.max(...limits.map(Number))) / POWER) / 10,
  ],
];

/** @type {Record<string, LeaderColumn>} Where a profile has no such rule, the fields are shown. Any other column shows them all. */
const COLUMNS = {
  war: {
    heading: "War %",
    about: "The percent of turns on which it rolls a war",
    fields: ["iMaxWarRand", "iLimitedWarRand", "iDogpileWarRand"],
    rule: ["war_roll_chance", {}],
    ending: warChances,
  },
  near: {
    heading: "Near",
    about: "The army that deters it as a neighbour, in percent of its power",
    fields: ["iMaxWarNearbyPowerRatio", "iLimitedWarPowerRatio"],
    rule: ["war_power_limit", { power: POWER }],
    ending: ({ total_nearby, total_distant, limited }) => deterrent([total_nearby, total_distant, limited]),
  },
  far: {
    heading: "Far",
    about: "The army that deters it from afar, in percent of its power",
    fields: ["iMaxWarDistantPowerRatio"],
    rule: ["war_power_limit", { power: POWER }],
    ending: ({ total_distant }) => deterrent([total_distant]),
  },
  safe_at: { heading: "Safe at", about: "The attitude from which it plans no war", fields: ["NoWarAttitudeProbs"] },
  trades_at: {
    heading: "Trades at",
    about: "The attitude from which it trades techs",
    fields: ["TechRefuseAttitudeThreshold"],
  },
  limit: {
    heading: "Tech limit",
    about: "The most techs that a human may have received in deals",
    fields: ["iNoTechTradeThreshold"],
    rule: ["received_tech_limit", {}],
    ending: ({ refuses_from_count }) => [
      ["it refuses from", Number(refuses_from_count)],
      ["so the most is one less", Number(refuses_from_count) - 1],
    ],
  },
  known: {
    heading: "Known %",
    about: "The percent of third parties that must know a tech",
    fields: ["iTechTradeKnownPercent"],
  },
  units: {
    heading: "Units %",
    about: "The chance that an idle city trains a unit",
    fields: ["iBuildUnitProb"],
    rule: ["build_unit", {}],
    ending: ({ percent }) => [["the chance, in percent", Number(percent)]],
  },
  wonders: { heading: "Wonders", about: "The width of its roll for wonders", fields: ["iWonderConstructRand"] },
  peace: { heading: "Peace", about: "Its peace weight", fields: ["iBasePeaceWeight", "iPeaceWeightRand"] },
  flavors: { heading: "Flavors", about: "What tilts its research and buildings", fields: ["Flavors"] },
};

/** @param {string} key @returns {LeaderColumn} */
const columnOf = (key) => COLUMNS[key] ?? { heading: capitalised(key.replaceAll("_", " ")) };

/** @param {Portrait} portrait */
function inWords({ summary, sections }) {
  return h(
    "div.prose",
    h("p", summary),
    sections.map(({ topic, sentences }) => [h("h3", topic), sentences.map((line) => h("p", line))]),
  );
}

/** @param {Explorer} explorer @param {import("./steps.js").Tracer} tracer */
export async function leadersSheet({ id, scale }, tracer) {
  const asked = query({ level: scale.level });
  /** @type {[{ leaders: Leader[], left_out: { field: string }[] }, { rules: { name: string }[] }]} */
  const [{ leaders, left_out }, { rules }] = await Promise.all([
    api(`rules/${id}/leaders?${asked}`),
    api(`rules/${id}/explain`),
  ]);
  const keys = Object.keys(leaders[0] ?? {}).filter((key) => !["name", "fields"].includes(key));
  const trace = (
    /** @type {Leader} */ leader,
    /** @type {LeaderColumn} */ { about, rule, ending, fields = Object.keys(leader.fields) },
  ) => {
    const heading = title(leader.name);
    const note = about && h("p.muted", `${about}.`);
    if (rule && rules.some(({ name }) => name === rule[0]))
      return tracer.explain(heading, rule[0], { ...rule[1], leader: leader.name }, note, ending);
    return tracer.fields(
      heading,
      fields.map((field) => `${leader.name}.${field}`),
      note,
    );
  };
  const portray = async (/** @type {Leader} */ leader) => {
    /** @type {{ portrait?: Portrait }} */
    const { portrait } = await api(`rules/${id}/leaders/${encodeURIComponent(leader.name)}?${asked}`);
    return portrait ? tracer.show(title(leader.name), async () => inWords(portrait)) : trace(leader, columnOf("name"));
  };
  const text = (/** @type {unknown} */ value) => String(value ?? "never").replace(/^ATTITUDE_.*/, title);
  // An attitude sorts by its warmth, and one that is never reached comes after the warmest.
  const rank = (/** @type {unknown} */ value) =>
    value === null ? ATTITUDES.length : ATTITUDES.includes(String(value)) ? ATTITUDES.indexOf(String(value)) : value;
  const column = (/** @type {string} */ key) => ({
    ...columnOf(key),
    value: (/** @type {Leader} */ leader) => rank(leader[key]),
    cell: (/** @type {Leader} */ leader) =>
      tracer.number(`${leader.name} ${key}`, text(leader[key]), () => trace(leader, columnOf(key))),
  });
  const names = {
    heading: "Name",
    value: (/** @type {Leader} */ leader) => title(leader.name),
    cell: (/** @type {Leader} */ leader) => tracer.number(leader.name, title(leader.name), () => portray(leader)),
  };
  leaders.sort((a, b) => title(a.name).localeCompare(title(b.name)));
  const holder = await dataTable("leaders", [names, ...keys.map(column)], leaders, 60);
  return [
    h("p.muted", `${exactness(left_out)}: what each personality comes to. A name tells more, and a heading sorts.`),
    leftOutNotice(left_out),
    holder,
  ];
}

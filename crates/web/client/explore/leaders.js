// The leaders side by side, and one of them in words.

import { api } from "../lib/api.js";
import { h, show, table } from "../lib/dom.js";
import { capitalised, title } from "../lib/words.js";
import { exactness, leftOutNotice } from "./left-out.js";
import { number, query } from "./steps.js";

/**
 * @typedef {Record<string, unknown> & { name: string, fields: Record<string, unknown> }} Leader
 * @typedef {{ summary: string, sections: { topic: string, sentences: string[] }[] }} Portrait
 * @typedef {{ heading: string, about?: string, fields?: string[], rule?: [string, object] }} LeaderColumn
 */

/** @type {Record<string, LeaderColumn>} Where a profile has no such rule, the fields are shown. Any other column shows them all. */
const COLUMNS = {
  war: {
    heading: "War %",
    about: "The percent of turns on which it rolls a war",
    fields: ["iMaxWarRand", "iLimitedWarRand", "iDogpileWarRand"],
    rule: ["war_roll_chance", {}],
  },
  near: {
    heading: "Near",
    about: "The army that deters it as a neighbour, in percent of its power",
    fields: ["iMaxWarNearbyPowerRatio", "iLimitedWarPowerRatio"],
    rule: ["war_power_limit", { power: 100 }],
  },
  far: {
    heading: "Far",
    about: "The army that deters it from afar, in percent of its power",
    fields: ["iMaxWarDistantPowerRatio"],
    rule: ["war_power_limit", { power: 100 }],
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
    /** @type {LeaderColumn} */ { about, rule, fields = Object.keys(leader.fields) },
  ) => {
    const heading = title(leader.name);
    const note = about && h("p.muted", `${about}.`);
    if (rule && rules.some(({ name }) => name === rule[0]))
      return tracer.explain(heading, rule[0], { ...rule[1], leader: leader.name }, note);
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
  const row = (/** @type {Leader} */ leader) => [
    number(title(leader.name), () => portray(leader)),
    ...keys.map((key) => number(text(leader[key]), () => trace(leader, columnOf(key)))),
  ];
  const holder = h("div");
  const sortBy = (/** @type {string} */ key) => {
    leaders.sort((a, b) => Number(b[key]) - Number(a[key]) || String(a[key]).localeCompare(String(b[key])));
    const heading = (/** @type {string} */ key) =>
      h("button.plain", { title: columnOf(key).about, onclick: () => sortBy(key) }, columnOf(key).heading);
    show(holder, table(["name", ...keys].map(heading), leaders.map(row)));
  };
  sortBy("name");
  return [
    h("p.muted", `${exactness(left_out)}: what each personality comes to. A name tells more, and a heading sorts.`),
    leftOutNotice(left_out),
    holder,
  ];
}

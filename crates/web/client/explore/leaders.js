// The leaders side by side, and one of them in words.

import { api } from "../lib/api.js";
import { h, show, table } from "../lib/dom.js";
import { title } from "../lib/words.js";
import { number, query } from "./steps.js";

/** @typedef {Record<string, unknown> & { name: string, fields: Record<string, unknown> }} Leader */

/** @type {{ key: string, heading: string, about: string, rule?: [string, object], fields?: string[] }[]} */
const COLUMNS = [
  {
    key: "war",
    heading: "War %",
    about: "The percent of turns on which it rolls a war",
    rule: ["war_roll_chance", {}],
  },
  {
    key: "near",
    heading: "Near",
    about: "The army that deters it as a neighbour, in percent of its power",
    rule: ["war_power_limit", { power: 100 }],
  },
  {
    key: "far",
    heading: "Far",
    about: "The army that deters it from afar, in percent of its power",
    rule: ["war_power_limit", { power: 100 }],
  },
  {
    key: "safe_at",
    heading: "Safe at",
    about: "The attitude from which it plans no war",
    fields: ["NoWarAttitudeProbs"],
  },
  {
    key: "trades_at",
    heading: "Trades at",
    about: "The attitude from which it trades techs",
    fields: ["TechRefuseAttitudeThreshold"],
  },
  {
    key: "limit",
    heading: "Tech limit",
    about: "The most techs that a human may have received in deals",
    rule: ["received_tech_limit", {}],
  },
  {
    key: "known",
    heading: "Known %",
    about: "The percent of third parties that must know a tech",
    fields: ["iTechTradeKnownPercent"],
  },
  { key: "units", heading: "Units %", about: "The chance that an idle city trains a unit", rule: ["build_unit", {}] },
  { key: "wonders", heading: "Wonders", about: "The width of its roll for wonders", rule: ["wonder_roll_chance", {}] },
  { key: "peace", heading: "Peace", about: "Its peace weight", fields: ["iBasePeaceWeight", "iPeaceWeightRand"] },
];

/** @param {Bench} bench @param {import("./steps.js").Tracer} tracer */
export async function leadersSheet({ id, scale }, tracer) {
  const asked = query({ level: scale.level });
  /** @type {{ leaders: Leader[] }} */
  const { leaders } = await api(`rules/${id}/leaders?${asked}`);
  const portray = async (/** @type {string} */ name) => {
    /** @type {{ portrait: { summary: string, sections: { topic: string, sentences: string[] }[] } }} */
    const { portrait } = await api(`rules/${id}/leaders/${encodeURIComponent(name)}?${asked}`);
    return h(
      "div.prose",
      h("p", portrait.summary),
      portrait.sections.map(({ topic, sentences }) => [h("h3", topic), ...sentences.map((line) => h("p", line))]),
    );
  };
  const row = (/** @type {Leader} */ leader) => [
    number(title(leader.name), () => tracer.show(title(leader.name), () => portray(leader.name))),
    ...COLUMNS.map(({ key, about, rule, fields = [] }) => {
      const [value, heading, note] = [leader[key], title(leader.name), h("p.muted", `${about}.`)];
      const trace = () =>
        rule
          ? tracer.explain(heading, rule[0], { ...rule[1], leader: leader.name }, note)
          : tracer.fields(
              heading,
              fields.map((field) => `${leader.name}.${field}`),
              note,
            );
      return number(typeof value === "number" ? value : title(String(value ?? "never")), trace);
    }),
  ];
  const holder = h("div");
  const sortBy = (/** @type {string} */ key) => {
    leaders.sort((a, b) => Number(b[key]) - Number(a[key]) || String(a[key]).localeCompare(String(b[key])));
    const heading = (/** @type {(typeof COLUMNS)[number]} */ { key, heading, about }) =>
      h("button.plain", { title: about, onclick: () => sortBy(key) }, heading);
    show(
      holder,
      table([heading({ key: "name", heading: "Leader", about: "" }), ...COLUMNS.map(heading)], leaders.map(row)),
    );
  };
  sortBy("name");
  return [
    h("p.muted", "Exact: what each personality comes to. A name gives the leader in words, and a heading sorts."),
    holder,
  ];
}

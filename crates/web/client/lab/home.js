// A mod's home page: what Regent read, what it can and cannot play, and the lint.

import { api, query } from "../lib/api.js";
import { dataTable } from "../lib/data-table.js";
import { folded, h, meter, once, show } from "../lib/dom.js";
import { confirmed } from "../lib/notices.js";
import { followFiles, rulesInHand } from "../lib/rules.js";
import { capitalised, counted, figure } from "../lib/words.js";
import { TOPICS, enterMod, frame } from "./frame.js";
import { undo } from "./patch.js";

/**
 * @typedef {{
 *   formulas: string, layers: { name: string, built_in: boolean, files: string[] }[], overrides: string[], unread: string[],
 *   assumptions: string[], counts: Record<string, number>, built_in?: string[],
 *   trust: { level: string, verdict: string, reasons: string[] },
 *   coverage: { by_status: Record<string, number>, left_out: { system: string, fields: string[] }[] },
 *   own_fields: { total: { values: number, played: number } } }} Inventory
 * @typedef {{ code: string, severity: string, message: string, hint: string | null, file: string | null, line: number | null, intended: boolean }} Finding
 */

/** @type {Record<string, string>} */
const TRUST = { stock: "Played in full", approximate: "Played, with gaps", unreliable: "No forecast of the real game" };
const COUNTED = [
  "eras",
  "techs",
  "units",
  "buildings",
  "civics",
  "policies",
  "promotions",
  "leaders",
  "levels",
  "speeds",
];

/** @param {Inventory} inventory */
function whatWasRead({ formulas, layers, overrides, unread, assumptions, counts }) {
  const names = (/** @type {string[]} */ files) => h("p.names", files.join("\n"));
  const count = (/** @type {string} */ table) =>
    h("div", h("b", figure(counts[table])), h("small", capitalised(table)));
  return h(
    "section.card.stack",
    h("h2", "What Regent read"),
    h("div.facts", COUNTED.filter((table) => counts[table] > 0).map(count)),
    h("p.muted", `Regent reads its fields by ${formulas}.`),
    layers
      .toReversed()
      .map(({ name, built_in, files }) =>
        folded(`${counted(files.length, "file")} of ${built_in ? "the built-in " : ""}${name}`, () => names(files)),
      ),
    overrides.length > 0 && folded(counted(overrides.length, "override"), () => names(overrides)),
    unread.length > 0 && folded(`${counted(unread.length, "file")} not read`, () => names(unread)),
    assumptions.length > 0 &&
      folded(counted(assumptions.length, "assumption"), () =>
        assumptions.map((line) => h("p.muted", `${capitalised(line)}.`)),
      ),
  );
}

/** @param {Inventory} inventory @param {Mod} mod */
function whatIsPlayed({ trust, coverage, own_fields: { total } }, mod) {
  const system = (/** @type {{ system: string, fields: string[] }} */ { system, fields }) =>
    folded(`${capitalised(system)}: ${counted(fields.length, "field")}`, () => h("p.names", fields.join(", ")));
  return h(
    "section.card.stack",
    h(
      "div.between.wrapping",
      h("h2", "What it can play"),
      h(trust.level === "unreliable" ? "span.tag.war" : "span.tag.pleased", TRUST[trust.level]),
    ),
    h("p", trust.verdict),
    mod.unplayed_tables.length > 0 &&
      h(
        "p.notice",
        `These tables are read, but games are played on Regent's own: ${mod.unplayed_tables.join(", ").replaceAll("_", " ")}.`,
      ),
    h("p.muted", `${counted(coverage.by_status.simulated + coverage.by_status.declared, "field")} are played.`),
    total.values > 0 && [
      h(
        "p.muted",
        `So are ${figure(total.played)} of the ${figure(total.values)} values in fields that the stock game lacks.`,
      ),
      meter(total.played, total.values, "science"),
    ],
    trust.reasons.length > 0 && folded("Why", () => trust.reasons.map((line) => h("p.muted", line))),
    coverage.left_out.length > 0 &&
      folded(`What it cannot play: ${counted(coverage.left_out.length, "system")}`, () =>
        coverage.left_out.map(system),
      ),
  );
}

/** @param {string} id */
async function lint(id) {
  /** @type {{ errors: number, warnings: number, intended: number, findings: Finding[] }} */
  const { errors, warnings, intended, findings } = await api(`lab/mods/${id}/lint`);
  const open = findings.filter((finding) => !finding.intended);
  const place = (/** @type {Finding} */ { file, line }) =>
    [file?.split(/[\\/]/).at(-1), line].filter(Boolean).join(":");
  /** @type {import("../lib/data-table.js").DataColumn<Finding>[]} */
  const columns = [
    {
      heading: "Kind",
      value: (it) => `${it.severity} ${it.code}`,
      cell: (it) => h(it.severity === "error" ? "span.tag.war" : "span.tag", it.code),
    },
    {
      heading: "Finding",
      isText: true,
      value: (it) => it.message,
      cell: (it) => [it.message, it.hint && h("small.below", capitalised(it.hint))],
    },
    { heading: "Where", isText: true, value: place, cell: (it) => h("code", { title: it.file }, place(it)) },
  ];
  return [
    h(
      "div.between",
      h("h2", "Lint"),
      h(
        "span.muted",
        `${counted(errors, "error")}, ${counted(warnings, "warning")}`,
        intended > 0 && `, ${intended} intended`,
      ),
    ),
    open.length ? await dataTable("findings", columns, open, 10) : h("p.muted", "Nothing in the rules looks wrong."),
  ];
}

/** Has the server work out the other pages' answers while this one is read. @param {string} id @param {AbortSignal} signal */
async function prepare(id, signal) {
  /** @type {Catalogue} */
  const { levels, speeds, worlds, standard } = await api(`rules/${id}`);
  const [level, speed, world] = [levels[standard.level], speeds[standard.speed], worlds[standard.world]].map(
    ({ type }) => type,
  );
  const routes = [
    "played",
    `pace?${query({ speed })}`,
    `levels?${query({ speed, world })}`,
    `leaders?${query({ level })}`,
    `tech-costs?${query({ level, speed, world })}`,
    "calendar",
    "records",
    `levels/${encodeURIComponent(level)}/research/human`,
  ];
  for (const route of routes) if (!signal.aborted) await fetch(`/api/rules/${id}/${route}`);
  if (!signal.aborted) await api(`lab/mods/${id}/prepare-play`, {});
}

/** @param {Visit} visit */
export async function modPage({ path, signal, refresh }) {
  const { id, isChosen } = await rulesInHand(path[0]);
  if (!path[0] && !isChosen) location.replace("#/");
  await followFiles(id, signal, refresh);
  const mod = await enterMod(id);
  /** @type {Inventory} */
  const inventory = await api(`lab/mods/${id}/inventory`);
  const findings = h("section.card.stack", h("h2", "Lint"), h("p.muted", "Checking the rules…"));
  lint(id)
    .then((content) => show(findings, content))
    .then(() => prepare(id, signal).catch(() => {}))
    .then(() => (findings.dataset.prepared = ""));
  const door = (/** @type {[string, (typeof TOPICS)[string]]} */ [key, { name, about, table }]) => {
    const isUnplayed = table !== undefined && mod.unplayed_tables.includes(table);
    return h(
      "a.card.door",
      { href: `#/job/${id}/${key}` },
      h("b", name),
      h("p", about),
      isUnplayed && h("small.bad", `The ${table}s of these files are not played.`),
    );
  };
  const takeBack = once(
    async () =>
      (await confirmed("Undo the last apply?", "Undo", h("p", "The files that it wrote go back to what they were."))) &&
      undo(id),
  );
  return frame(
    mod,
    "",
    h(
      "div.between",
      h("div", h("h1", mod.name), h("small", mod.is_builtin ? "Rules of Regent's own" : h("code", mod.rules))),
      h("button", { onclick: takeBack }, "Undo the last apply"),
    ),
    h(
      "div.doors",
      Object.entries(TOPICS).map(door),
      h(
        "a.card.door",
        { href: `#/explore/${id}` },
        h("b", "Exact numbers"),
        h("p", "Trace any cost or handicap to its line, and change it."),
      ),
    ),
    h("div.split", whatWasRead(inventory), whatIsPlayed(inventory, mod)),
    findings,
  );
}

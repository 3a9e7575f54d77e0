// The difficulty ladder: what each level comes to for a human and for an AI, and the fields that make it so.

import { api, query } from "../lib/api.js";
import { h, select, show, table } from "../lib/dom.js";
import { figure, title } from "../lib/words.js";
import { exactness, leftOutNotice } from "./left-out.js";

/**
 * @typedef {{ key: string, label: string, human: (number | null)[], ai: (number | null)[] }} Effect
 * @typedef {{ name: string, fields: Record<string, unknown>, effects: Effect[] }} Level
 * @typedef {import("./steps.js").Tracer} Tracer
 */

/** Shades a row from its least value to its greatest. @param {unknown} value @param {unknown[]} row */
function heat(value, row) {
  const numbers = row.filter((other) => typeof other === "number");
  const low = Math.min(...numbers);
  const high = Math.max(...numbers);
  return typeof value === "number" && high > low
    ? { "--tint": "#3d8fd1", "--heat": `${(55 * (value - low)) / (high - low)}%` }
    : {};
}

/**
 * The fields behind an effect. A tech's cost can also be worked out step by step.
 * @param {Explorer} explorer @param {Tracer} tracer @param {string} level @param {Effect} effect @param {"human" | "ai"} player @param {number} era
 */
async function trace({ id, catalogue }, tracer, level, effect, player, era) {
  const heading = `${title(level)}, for ${player === "ai" ? "an AI" : "a human"}: ${effect.label}`;
  // A Civ3 AI's comes from the level's place among the levels, so only the rule's steps can show it.
  if (effect.key === "optimal_cities") return tracer.explain(heading, effect.key, { player, level });
  const tech = effect.key === "research" && catalogue.techs.find((tech) => tech.era === era);
  const inputs = { player, level, era: catalogue.eras[era].type };
  const example =
    tech &&
    h(
      "p",
      tracer.number("example", `Work it out for ${tech.name}`, () =>
        tracer.explain(tech.name, "tech_cost", { ...inputs, tech: tech.type }),
      ),
    );
  const byEra = catalogue.eras.map(({ name }, index) =>
    h("li", h("span", name), h("b", figure(effect[player][index]))),
  );
  const more = [
    h("p", h("b.result", figure(effect[player][era]))),
    new Set(effect[player]).size > 1 && h("ul.terms", byEra),
    example,
    h("h3", "The level's fields that move it"),
  ];
  await tracer.fields(
    heading,
    api(`rules/${id}/levels/${encodeURIComponent(level)}/${effect.key}/${player}`),
    more,
    "None of its own does. It follows from the level's place among the levels, or from the level that the AIs play on.",
  );
}

/** @param {Explorer} explorer @param {Tracer} tracer @param {Level[]} levels @param {number} era */
function effectsTable(explorer, tracer, levels, era) {
  const row = (/** @type {Effect} */ { key, label }, /** @type {"human" | "ai"} */ player) => {
    const effects = levels.map((level) => level.effects.find((effect) => effect.key === key));
    const values = effects.map((effect) => effect?.[player][era] ?? null);
    const cells = effects.map(
      (effect, index) =>
        effect &&
        values[index] !== null &&
        tracer.number(
          `${levels[index].name} ${key} ${player}`,
          figure(values[index]),
          () => trace(explorer, tracer, levels[index].name, effect, player, era),
          heat(values[index], values),
        ),
    );
    return new Set(values).size > 1 ? [[[label, " ", h("span.tag", player === "ai" ? "AI" : "Human")], ...cells]] : [];
  };
  const rows = levels[0].effects.flatMap((effect) => [...row(effect, "human"), ...row(effect, "ai")]);
  return table(["What differs between levels", ...levels.map(({ name }) => title(name))], rows);
}

/** @param {Tracer} tracer @param {Level[]} levels */
function fieldsTable(tracer, levels) {
  const rows = [...new Set(levels.flatMap(({ fields }) => Object.keys(fields)))].map((field) => {
    const row = levels.map(({ fields }) => fields[field]);
    const text = (/** @type {unknown} */ value) =>
      typeof value === "object" ? `[${Object.keys(value ?? []).length}]` : String(value ?? "–");
    const cells = levels.map(({ name }, index) =>
      tracer.number(
        `${name}.${field}`,
        text(row[index]),
        () => tracer.fields(title(name), [`${name}.${field}`]),
        heat(row[index], row),
      ),
    );
    return [h("code", field), ...cells];
  });
  return table(["Field", ...levels.map(({ name }) => title(name))], rows);
}

/** @param {Explorer} explorer @param {Tracer} tracer */
export async function ladderSheet(explorer, tracer) {
  const { speed, world } = explorer.scale;
  /** @type {{ levels: Level[], unlisted: string[], left_out: { field: string }[] }} */
  const { levels, unlisted, left_out } = await api(`rules/${explorer.id}/levels?${query({ speed, world })}`);
  const effects = h("div");
  const draw = () => show(effects, effectsTable(explorer, tracer, levels, explorer.place.era));
  const turnTo = (/** @type {string} */ era) => {
    explorer.place.era = Number(era);
    draw();
    tracer.refresh();
  };
  draw();
  return [
    h(
      "p.muted",
      `${exactness(left_out)}: what each level comes to in the era `,
      select(
        "Era",
        explorer.catalogue.eras.map(({ name }, index) => [index, name]),
        explorer.place.era,
        turnTo,
      ),
    ),
    leftOutNotice(left_out),
    effects,
    unlisted.length > 0 && [
      h("h3", "Advantages that no level lists"),
      h(
        "div.prose",
        unlisted.map((line) => h("p", line)),
      ),
    ],
    h("h3", "The files' own fields"),
    fieldsTable(tracer, levels),
  ];
}

// The eras, and the turn and date on which each should end at every speed.

import { api, query } from "../lib/api.js";
import { h, table } from "../lib/dom.js";
import { capitalised, figure, title } from "../lib/words.js";

/**
 * @typedef {{ era: string, techs_in_era: number, full_count: number, least_count: number, end_share_pct: number, era_iCost_sum: number }} EraCount
 * @typedef {{ era: string, target_turn: number, date: string, within: boolean | null }} Target
 * @typedef {{ speed: string, turns: number, targets: Target[] }} Speed
 */

/** @param {Explorer} explorer @param {import("./steps.js").Tracer} tracer */
export async function calendarSheet({ id, catalogue }, tracer) {
  const first = catalogue.techs[0]?.type;
  /** @type {[{ eras: EraCount[], speeds: Speed[], warnings: string[] }, Explanation | null]} */
  const [{ eras, speeds, warnings }, cost] = await Promise.all([
    api(`rules/${id}/calendar`),
    api(`rules/${id}/explain/tech_cost?${query({ tech: first })}`).catch(() => null),
  ]);
  // Each game has its own name for a tech's cost, which the steps of any one give.
  const costField = cost?.steps.find(({ key }) => key?.startsWith(`${first}.`))?.key?.slice(first.length);
  const eraRow = (/** @type {Entry} */ { type: era }, /** @type {number} */ index) => {
    const techs = catalogue.techs.filter((tech) => tech.era === index && !tech.disabled);
    const count = eras.find((count) => count.era === era);
    const trace = () =>
      tracer.fields(
        `The techs of the ${title(era)} era`,
        techs.map(({ type }) => `${type}${costField}`),
      );
    const cell = (/** @type {number} */ value) => tracer.number(`era ${era}`, figure(value), trace);
    const figures = count && [
      count.techs_in_era,
      count.full_count,
      count.least_count,
      count.end_share_pct,
      count.era_iCost_sum,
    ];
    // The last era is never left, so it has only its techs.
    return [title(era), ...(figures?.map(cell) ?? [cell(techs.length), "–", "–", "It lasts to the end", "–"])];
  };
  const speedRow = (/** @type {Speed} */ { speed, turns, targets }) => [
    title(speed),
    tracer.number(`length ${speed}`, turns, () =>
      tracer.explain(`The turns of a game at ${title(speed)} speed`, "game_length", { speed }),
    ),
    ...targets.map(({ target_turn: turn, date, within }) => {
      const trace = () =>
        tracer.explain(`The year of turn ${turn} at ${title(speed)} speed`, "year_at_turn", { speed, turn });
      return tracer.number(
        `date ${speed} ${turn}`,
        [turn, " ", within === false ? h("small.bad", `${date} (off)`) : h("small", date)],
        trace,
      );
    }),
  ];
  return [
    h(
      "p.muted",
      "Exact: each era's share of the techs, and the turn and date on which it would end if techs came at an even pace.",
    ),
    warnings.map((warning) => h("p.notice", `${capitalised(warning)}.`)),
    h("h3", "Eras"),
    table(
      ["Era", "Techs", "To leave it: all", "At least", "Ends at % of the game", "Base cost"],
      catalogue.eras.map(eraRow),
    ),
    h("h3", "The end of each era"),
    table(["Speed", "Turns", ...(speeds[0]?.targets ?? []).map(({ era }) => title(era))], speeds.map(speedRow)),
  ];
}

// The eras, and the turn and date on which each should end at every speed.

import { api } from "../lib/api.js";
import { h, table } from "../lib/dom.js";
import { capitalised, figure, title } from "../lib/words.js";
import { number, query } from "./steps.js";

/**
 * @typedef {{ era: string, techs_in_era: number, full_count: number, least_count: number, end_share_pct: number, era_iCost_sum: number }} EraCount
 * @typedef {{ era: string, target_turn: number, date: string, within: boolean | null }} Target
 * @typedef {{ speed: string, turns: number, targets: Target[] }} Speed
 */

/** Each game has its own name for a tech's cost, which the steps of any one give. @param {string} id @param {Tech[]} techs */
async function costKeys(id, techs) {
  if (techs.length === 0) return [];
  const [{ type }] = techs;
  /** @type {Explanation} */
  const { steps } = await api(`rules/${id}/explain/tech_cost?${query({ tech: type })}`);
  const field = steps.find(({ key }) => key?.startsWith(`${type}.`))?.key?.slice(type.length);
  return techs.map((tech) => `${tech.type}${field}`);
}

/** @param {Explorer} explorer @param {import("./steps.js").Tracer} tracer */
export async function calendarSheet({ id, catalogue }, tracer) {
  /** @type {{ eras: EraCount[], speeds: Speed[], warnings: string[] }} */
  const { eras, speeds, warnings } = await api(`rules/${id}/calendar`);
  const eraRow = (
    /** @type {EraCount} */ { era, techs_in_era, full_count, least_count, end_share_pct, era_iCost_sum },
  ) => {
    const techs = catalogue.techs.filter((tech) => catalogue.eras[tech.era].type === era);
    const figures = [techs_in_era, full_count, least_count, end_share_pct, era_iCost_sum];
    return [
      title(era),
      ...figures.map((value) =>
        number(figure(value), () => tracer.fields(`The techs of the ${title(era)} era`, costKeys(id, techs))),
      ),
    ];
  };
  const speedRow = (/** @type {Speed} */ { speed, turns, targets }) => [
    title(speed),
    number(turns, () => tracer.explain(`The turns of a game at ${title(speed)} speed`, "game_length", { speed })),
    ...targets.map(({ target_turn: turn, date, within }) => {
      const trace = () =>
        tracer.explain(`The year of turn ${turn} at ${title(speed)} speed`, "year_at_turn", { speed, turn });
      return number([turn, " ", within === false ? h("small.bad", `${date} (off)`) : h("small", date)], trace);
    }),
  ];
  return [
    h(
      "p.muted",
      "Exact: each era's share of the techs, and the turn and date on which it would end if techs came at an even pace.",
    ),
    warnings.map((warning) => h("p.notice", `${capitalised(warning)}.`)),
    h("h3", "Eras"),
    table(["Era", "Techs", "To leave it: all", "At least", "Ends at % of the game", "Base cost"], eras.map(eraRow)),
    h("h3", "The end of each era"),
    table(["Speed", "Turns", ...(speeds[0]?.targets ?? []).map(({ era }) => title(era))], speeds.map(speedRow)),
  ];
}

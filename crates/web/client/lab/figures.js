// The chart and the table of each kind of result.

import { intervalChart } from "../lib/chart.js";
import { dataTable } from "../lib/data-table.js";
import { h } from "../lib/dom.js";
import { capitalised, figure, interval, title } from "../lib/words.js";

/**
 * @typedef {import("../lib/chart.js").IntervalRow & { more?: Record<string, string | number | null | undefined> }} FigureRow
 * @typedef {import("../lib/chart.js").IntervalOptions & { measure: string, of: string, rows: FigureRow[] }} Figure
 */

/** Of a long ranking, the chart has the two ends. */
const MOST_CHARTED = 24;

/** @param {Estimate} value @param {(number: number) => number} convert @returns {Estimate} */
function converted({ estimate, low, high }, convert) {
  const each = (/** @type {number | null} */ number) => (number === null ? null : convert(number));
  return { estimate: each(estimate), low: each(low), high: each(high) };
}

/** @param {Estimate} share */
const percent = (share) => converted(share, (number) => 100 * number);
/** @param {number | null} estimate @returns {Estimate} */
const exact = (estimate) => ({ estimate, low: null, high: null });

/** @param {Arrival[]} eras @param {string} [of] @returns {Figure} */
const arrivals = (eras, of) => ({
  measure: `Median turn of arrival${of ? `, ${of}` : ""}`,
  of: "Era",
  rows: eras.map(({ era, arrival, date }) => ({ label: title(era), value: arrival, more: date ? { Date: date } : {} })),
});

/** @param {NonNullable<Result["variants"]>} variants @returns {Figure[]} */
function ofComparison(variants) {
  const rows = (/** @type {(shift: Shift) => boolean} */ wanted) =>
    variants.flatMap(({ label, changes }) =>
      changes.filter(wanted).map(({ measure, name, before, after, difference, detected }) => ({
        label: [
          variants.length > 1 && label.split("=").at(-1),
          measure === "arrival" ? title(name) : capitalised(`${name} ${measure}`.trim()),
        ]
          .filter(Boolean)
          .join(": "),
        value: difference,
        more: { "Without it": before, "With it": after, "Beyond chance": detected ? "Yes" : "No" },
      })),
    );
  const isInTurns = (/** @type {Shift} */ { measure }) => ["arrival", "length"].includes(measure);
  const owners = variants.flatMap(({ subjects = [] }) =>
    subjects.flatMap(({ type, score_percent }) => (score_percent ? { label: title(type), value: score_percent } : [])),
  );
  return [
    { measure: "Change in its owner's score, in percent", of: "Edited", rule: 0, rows: owners },
    { measure: "Change in turns", of: "Measure", rule: 0, rows: rows(isInTurns) },
    {
      measure: "Other changes",
      of: "Measure",
      rule: 0,
      rows: rows((shift) => !isInTurns(shift) && Boolean(shift.before || shift.after)),
    },
  ];
}

/** @param {Result} result @returns {Figure[]} */
function ofLevels({ levels = [], levels_before, ablation, pace }) {
  if (pace?.length) return pace.map(({ level, eras }) => arrivals(eras, title(level)));
  if (ablation) {
    const rows = ablation.fields.map(({ field, value, set_to, log_score_ratio }) => ({
      label: field,
      value: converted(log_score_ratio, (log) => 100 * Math.expm1(log)),
      more: { Value: value, "Set to": set_to },
    }));
    return [{ measure: "Gain in the human's score, in percent", of: "Field", rule: 0, rows }];
  }
  const rows = levels.map(({ name, score_ratio, win_rate, lead_turns }, index) => ({
    label: title(name),
    value: score_ratio,
    before: levels_before?.[index]?.score_ratio,
    more: { "Wins, %": win_rate && percent(win_rate).estimate, "Lead in turns": lead_turns?.estimate },
  }));
  return [{ measure: "The human's score over an AI's", of: "Level", rule: 1, rows: rows.filter(({ value }) => value) }];
}

/** The one that answers the question comes first. @param {Result} result @returns {Figure[]} */
function figuresOf(result) {
  const {
    fit,
    items,
    ordinary,
    tuned,
    levels,
    leaders,
    variants,
    targets,
    side_effects = [],
    groups = [],
    eras = [],
  } = result;
  if (fit) {
    return fit.speeds.map(({ speed, rows }) => ({
      measure: `Last turn at ${title(speed)} speed`,
      of: "Era",
      rows: rows.map(({ era, end_turn, target_year }) => ({
        label: era ? title(era) : "The game",
        value: exact(end_turn),
        more: { Year: target_year === null ? null : target_year < 0 ? `${-target_year} BC` : `${target_year} AD` },
      })),
    }));
  }
  if (items && ordinary) {
    const rows = items.map(({ type, worth, used_percent, verdict }) => ({
      label: title(type),
      value: worth,
      more: { "Used, %": used_percent, Verdict: capitalised(verdict ?? "none yet") },
    }));
    return [
      {
        measure: "Worth, in percent of score",
        of: "Name",
        rule: 0,
        band: [-1, 1].map((side) => ordinary.typical + side * ordinary.margin),
        rows,
      },
    ];
  }
  if (tuned) {
    const rows = tuned.tried.map(({ purpose, value, worth, target }) => ({
      label: `${value} (${purpose})`,
      value: worth,
      target: target.estimate ?? undefined,
    }));
    return [{ measure: "Worth, in percent of score", of: tuned.key, rows }];
  }
  if (levels) return ofLevels(result);
  if (leaders) {
    const rows = leaders.map(({ name, games, win_rate, survival, wars_declared }) => ({
      label: title(name),
      value: percent(win_rate),
      more: { Games: games, "Survives, %": percent(survival).estimate, "Wars declared": wars_declared.estimate },
    }));
    return [{ measure: "Percent of its games won", of: "Leader", rows }];
  }
  if (variants) return ofComparison(variants);
  const aims = (targets ?? []).map(({ era, target, before, after }) => ({
    label: title(era),
    target,
    before,
    value: after,
  }));
  const others = side_effects.map(({ measure, before, after }) => ({
    label: measure === "length" ? "The game's length" : title(measure),
    before,
    value: after,
  }));
  return [
    { measure: "Median turn of arrival", of: "Era", rows: aims },
    { measure: "What else the patch moves, in turns", of: "Measure", rows: others },
    ...groups.map(({ setting, eras }) => arrivals(eras, setting)),
    arrivals(aims.length ? [] : eras),
  ];
}

/** @param {Figure} drawn */
function tableOf({ measure, of, rows }) {
  const number = (
    /** @type {string} */ heading,
    /** @type {(row: FigureRow) => string | number | null | undefined} */ value,
  ) => ({
    heading,
    value,
    cell: (/** @type {FigureRow} */ row) => {
      const shown = value(row);
      return typeof shown === "string" ? shown : figure(shown);
    },
  });
  const has = (/** @type {keyof FigureRow} */ key) => rows.some((row) => row[key] !== undefined);
  const columns = [
    { heading: of, value: (/** @type {FigureRow} */ { label }) => label },
    has("before") ? number("Before", ({ before }) => before?.estimate) : [],
    has("target") ? number("Target", ({ target }) => target) : [],
    number(has("before") ? "After" : "Figure", ({ value }) => value.estimate),
    rows.some(({ value }) => value.low !== null)
      ? number("Interval", ({ value }) => (value.estimate === null ? null : interval(value)))
      : [],
    Object.keys(rows[0].more ?? {}).map((heading) => number(heading, ({ more }) => more?.[heading])),
  ];
  return dataTable(measure, columns.flat(), rows);
}

/** The first has its chart. @param {Result} result @param {number} [width] */
export async function figures(result, width) {
  const all = figuresOf(result).filter(({ rows }) => rows.length > 0);
  const known = (/** @type {Figure} */ { rows }) =>
    rows.filter(({ value, target }) => value.estimate !== null || target !== undefined);
  const first = all.find((drawn) => known(drawn).length > 0);
  const rows = first ? known(first) : [];
  const ends =
    rows.length > MOST_CHARTED ? [...rows.slice(0, MOST_CHARTED / 2), ...rows.slice(-MOST_CHARTED / 2)] : rows;
  return {
    chart:
      first &&
      (await intervalChart(first.measure + (ends === rows ? "" : `: the first and last ${MOST_CHARTED / 2}`), ends, {
        ...first,
        width,
      })),
    tables: () => Promise.all(all.map(async (drawn) => [h("h3", drawn.measure), await tableOf(drawn)])),
  };
}

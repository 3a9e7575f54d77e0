// Charts. Each line is named at its end, and each series has a shape of its own, so nothing depends on colour alone.

import { h } from "./dom.js";
import { plotLibrary } from "./libraries.js";
import { figure, interval } from "./words.js";

const ROW_HEIGHT = 26;
const LETTER_WIDTH = 7;
const LONGEST_LABEL = 34;

/** @param {import("@observablehq/plot").PlotOptions} options @param {typeof import("@observablehq/plot")} Plot */
function drawn(Plot, options) {
  const chart = Plot.plot({ className: "chart", ...options });
  // The site allows no inline style sheet, and has its own rules for a chart.
  chart.querySelector("style")?.remove();
  return chart;
}

/**
 * @param {string} label
 * @param {{ name: string, colour: string, points: number[][] }[]} lines
 * @param {{ width?: number, height?: number, mark?: number }} options `mark` is a turn to draw a rule at.
 */
export async function lineChart(label, lines, { width = 356, height = 170, mark } = {}) {
  const Plot = await plotLibrary();
  const shown = lines.filter(({ points }) => points.length > 0);
  const ends = shown.map(({ name, colour, points }) => ({ name, colour, at: points[points.length - 1] }));
  const top = Math.max(1, ...shown.flatMap(({ points }) => points.map((point) => point[1])));
  const last = Math.max(1, ...ends.map(({ at }) => at[0]));
  // Names that would overlap are moved down, a line apart.
  const gap = (11 * top) / (height - 32);
  let ceiling = Infinity;
  const names = ends
    .sort((a, b) => b.at[1] - a.at[1])
    .map((end, index) => {
      ceiling = Math.max(Math.min(end.at[1], ceiling - gap), gap * (ends.length - 1 - index));
      return { ...end, level: ceiling };
    });
  return drawn(Plot, {
    ariaLabel: label,
    width,
    height,
    marginTop: 10,
    marginBottom: 22,
    marginLeft: 44,
    marginRight: 96,
    x: { label: null, ticks: 5, tickFormat: "d" },
    y: { label: null, grid: true, ticks: 4, zero: true, tickFormat: "~s" },
    marks: [
      shown.map(({ colour, points }) => Plot.line(points, { stroke: colour, strokeWidth: 1.8 })),
      mark === undefined ? null : Plot.ruleX([Math.min(mark, last)], { strokeDasharray: "3 3" }),
      Plot.dot(names, { x: last, y: "level", fill: "colour", r: 3, dx: 8 }),
      Plot.text(names, {
        x: last,
        y: "level",
        text: "name",
        textAnchor: "start",
        dx: 15,
        lineWidth: 8,
        textOverflow: "ellipsis",
      }),
    ],
    color: { type: "identity" },
  });
}

/**
 * @typedef {{ label: string, value: Estimate, before?: Estimate, target?: number }} IntervalRow
 * @typedef {{ rule?: number, band?: number[], width?: number }} IntervalOptions `rule` marks no effect, and `band` the ordinary.
 */

/** A dot for each estimate, on a line that is its interval. @param {string} measure @param {IntervalRow[]} rows @param {IntervalOptions} [options] */
export async function intervalChart(measure, rows, { rule, band, width = 860 } = {}) {
  const Plot = await plotLibrary();
  // A row goes by its place, since two may have one name.
  const places = rows.map((row, place) => ({ ...row, place }));
  const hasBefore = rows.some(({ before }) => before);
  const series = (/** @type {"value" | "before"} */ key, /** @type {string} */ colour, /** @type {number} */ dy) => {
    const known = places.flatMap((row) => (typeof row[key]?.estimate === "number" ? { ...row, ...row[key] } : []));
    const title = (/** @type {IntervalRow & Estimate} */ row) =>
      `${row.label}: ${figure(row.estimate)} (${interval(row)})`;
    const shape = key === "value" ? { fill: colour } : { stroke: colour, fill: "var(--card)", symbol: "square", r: 4 };
    return [
      Plot.ruleY(known, { y: "place", x1: "low", x2: "high", stroke: colour, strokeWidth: 2.5, dy }),
      Plot.dot(known, { y: "place", x: "estimate", r: 4.5, dy, title, ...shape }),
    ];
  };
  const label = (/** @type {number} */ place) =>
    rows[place].label.length > LONGEST_LABEL ? `${rows[place].label.slice(0, LONGEST_LABEL - 1)}…` : rows[place].label;
  // An axis with one value on it would have no length.
  const numbers = new Set(
    rows
      .flatMap(({ value, before, target }) => [value.low, value.estimate, value.high, before?.estimate, target, rule])
      .filter((number) => typeof number === "number"),
  );
  const domain = numbers.size === 1 ? [-1, 1].map((side) => side + [...numbers][0]) : undefined;
  const chart = drawn(Plot, {
    ariaLabel: measure,
    width,
    height: 36 + rows.length * (hasBefore ? 1.6 : 1) * ROW_HEIGHT,
    marginTop: 6,
    marginRight: 24,
    marginLeft: 16 + LETTER_WIDTH * Math.max(4, ...places.map(({ place }) => label(place).length)),
    x: { label: null, grid: true, nice: true, inset: 8, domain },
    y: { type: "band", domain: places.map(({ place }) => place), label: null, tickFormat: label, tickSize: 0 },
    marks: [
      band ? Plot.rectX([band], { x1: "0", x2: "1", fill: "currentColor", fillOpacity: 0.1 }) : null,
      rule === undefined ? null : Plot.ruleX([rule], { strokeDasharray: "3 3" }),
      Plot.tickX(places, { y: "place", x: "target", stroke: "var(--gold)", strokeWidth: 2.5 }),
      hasBefore ? series("before", "var(--muted)", -6) : null,
      series("value", "var(--good)", hasBefore ? 6 : 0),
    ],
  });
  const keys = [
    hasBefore && [h("span.muted", "□ Before"), h("span.good", "● After")],
    rows.some(({ target }) => target !== undefined) && h("span.gold", "| Target"),
    band && h("span.muted", "Shaded: ordinary"),
  ];
  return h("figure", h("figcaption", h("b", measure), keys), chart);
}

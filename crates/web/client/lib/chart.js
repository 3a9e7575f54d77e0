// A line chart. Each line is named at its end, so none depends on its colour.

import { svg } from "./dom.js";

const LEFT = 44;
const RIGHT = 86;
const TOP = 10;
const BOTTOM = 22;
const LABEL_GAP = 11;

/** Round values from `low` to at least `high`. @param {number} low @param {number} high */
function ticks(low, high) {
  const rough = Math.max(1, (high - low) / 4);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((times) => unit * times >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(1, Math.ceil(high / step) - first) + 1 }, (_, index) => (first + index) * step);
}

/**
 * @param {string} label
 * @param {{ name: string, colour: string, points: number[][] }[]} lines
 * @param {{ width?: number, height?: number, mark?: number }} options `mark` is a turn to draw a rule at.
 */
export function lineChart(label, lines, { width = 360, height = 170, mark } = {}) {
  const drawn = lines.filter((line) => line.points.length > 0);
  const [xs, ys] = [0, 1].map((axis) => drawn.flatMap((line) => line.points.map((point) => point[axis])));
  const last = Math.max(1, ...xs);
  const levels = ticks(Math.min(0, ...ys), Math.max(1, ...ys));
  const x = (/** @type {number} */ turn) => LEFT + (Math.min(turn, last) / last) * (width - LEFT - RIGHT);
  const y = (/** @type {number} */ value) =>
    TOP + (1 - (value - levels[0]) / (levels[levels.length - 1] - levels[0])) * (height - TOP - BOTTOM);
  const ends = drawn
    .map((line) => ({ line, at: y(line.points[line.points.length - 1][1]) }))
    .sort((a, b) => a.at - b.at);
  ends.forEach((end, index) => (end.at = Math.max(end.at, (ends[index - 1]?.at ?? 0) + LABEL_GAP)));
  ends.reduceRight((below, end) => (end.at = Math.min(end.at, below - LABEL_GAP)), height);
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, class: "chart", role: "img", "aria-label": label },
    levels.map((level) => [
      svg("line", { x1: LEFT, x2: width - RIGHT, y1: y(level), y2: y(level), class: "grid" }),
      svg("text", { x: LEFT - 6, y: y(level) + 3, "text-anchor": "end" }, level.toLocaleString("en")),
    ]),
    ticks(0, last)
      .filter((turn) => turn <= last)
      .map((turn) => svg("text", { x: x(turn), y: height - 6, "text-anchor": "middle" }, turn)),
    mark !== undefined && svg("line", { x1: x(mark), x2: x(mark), y1: TOP, y2: height - BOTTOM, class: "mark" }),
    ends.map(({ line, at }) => [
      svg("polyline", {
        points: line.points.map(([turn, value]) => `${x(turn)},${y(value)}`).join(" "),
        stroke: line.colour,
      }),
      svg("circle", { cx: width - RIGHT + 7, cy: at, r: 3, fill: line.colour }),
      svg(
        "text",
        { x: width - RIGHT + 13, y: at + 3, class: "name" },
        line.name.length > 13 ? `${line.name.slice(0, 12)}…` : line.name,
      ),
    ]),
  );
}

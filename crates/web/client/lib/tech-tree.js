// The tech tree: a column for each step from the roots, with lines to what each tech needs.

import { h, svg } from "./dom.js";

const WIDTH = 176;
const HEIGHT = 58;
const ACROSS = 216;
const DOWN = 68;
const TOP = 34;

/** Each tech's column. An era begins where the last one ends. @param {Tech[]} techs */
function columns(techs) {
  /** @type {Map<number, number>} */
  const placed = new Map();
  for (const era of [...new Set(techs.map((tech) => tech.era))].sort((a, b) => a - b)) {
    const first = Math.max(-1, ...placed.values()) + 1;
    /** @type {(id: number) => number} */
    const place = (id) => {
      if (techs[id].era !== era || techs[id].disabled) return -1;
      if (!placed.has(id)) {
        // Set first, so that a loop of needs in a mod ends here.
        placed.set(id, first);
        placed.set(id, Math.max(first - 1, ...[...techs[id].needs_all, ...techs[id].needs_one].map(place)) + 1);
      }
      return placed.get(id) ?? first;
    };
    techs.forEach((_, id) => place(id));
  }
  return placed;
}

/** Each tech's corner, as level with its needs as there is room for. @param {Tech[]} techs */
function layout(techs) {
  /** @type {Map<number, number[]>} */
  const corners = new Map();
  const placed = [...columns(techs)];
  const level = (/** @type {number} */ id) => {
    const rows = [...techs[id].needs_all, ...techs[id].needs_one].map((need) => corners.get(need)?.[1] ?? 0);
    return rows.reduce((sum, row) => sum + row, 0) / Math.max(1, rows.length);
  };
  for (let column = 0; corners.size < placed.length; column++) {
    const ids = placed.filter((entry) => entry[1] === column).map(([id]) => id);
    ids.sort((a, b) => level(a) - level(b)).forEach((id, row) => corners.set(id, [column * ACROSS, TOP + row * DOWN]));
  }
  return corners;
}

/**
 * @param {Catalogue} catalogue
 * @param {(id: number) => { state?: string, note: Child, onclick: () => void }} describe
 */
export function techTree({ techs, eras }, describe) {
  const corners = [...layout(techs)];
  const at = new Map(corners);
  const extent = (/** @type {number} */ axis) => Math.max(0, ...corners.map(([, corner]) => corner[axis]));
  /** @type {(id: number, need: number, kind: string) => SVGElement} */
  const link = (id, need, kind) => {
    const [x1, y1] = at.get(need) ?? at.get(id) ?? [];
    const [x2, y2] = at.get(id) ?? [];
    const d = `M${x1 + WIDTH} ${y1 + HEIGHT / 2}C${x1 + ACROSS} ${y1 + HEIGHT / 2} ${x2 - ACROSS + WIDTH} ${y2 + HEIGHT / 2} ${x2} ${y2 + HEIGHT / 2}`;
    return svg("path", { d, class: x2 - x1 > ACROSS ? `${kind} far` : kind });
  };
  const lines = svg("svg", { width: extent(0) + WIDTH, height: extent(1) + HEIGHT });
  const cards = corners.map(([id, [x, y]]) => {
    const { name, unlocks, needs_all, needs_one } = techs[id];
    const links = [
      ...needs_all.map((need) => link(id, need, "all")),
      ...needs_one.map((need) => link(id, need, needs_one.length > 1 ? "one" : "all")),
    ];
    lines.append(...links);
    const { state = "", note, onclick } = describe(id);
    const light = (/** @type {boolean} */ on) => () => links.forEach((line) => line.classList.toggle("lit", on));
    const hooks = { onclick, onmouseenter: light(true), onmouseleave: light(false), title: unlocks.join(", ") };
    return h(
      `button.tech.${state}`,
      { "--x": `${x}px`, "--y": `${y}px` },
      hooks,
      h("b", name),
      h("span", note),
      h("small", unlocks.join(", ")),
    );
  });
  const headings = eras.map((era, index) => {
    const own = corners.filter(([id]) => techs[id].era === index).map(([, [x]]) => x);
    return own.length > 0 && h("h3", { "--x": `${Math.min(...own)}px` }, era.name);
  });
  return h("div.tree", lines, headings, cards);
}

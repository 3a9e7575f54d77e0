// The tech tree: a column for each step from the roots, with lines to what each tech needs.

import { h, input, show, svg } from "./dom.js";

const WIDTH = 200;
const HEIGHT = 66;
const ACROSS = 236;
const DOWN = 76;
const TOP = 30;
/** A tree of more techs is shown an era at a time. */
const MOST_AT_ONCE = 150;
const MOST_FOUND = 12;

/** @typedef {(id: number) => { state?: string, note: Child, onclick: () => void, onfocus?: () => void }} Describe */

/** Each tech's column. An era begins where the last one ends. @param {Tech[]} techs @param {number[]} eras */
function columns(techs, eras) {
  /** @type {Map<number, number>} */
  const placed = new Map();
  for (const era of eras) {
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

/** Each tech's corner, as level with its needs as there is room for. @param {Tech[]} techs @param {number[]} eras */
function layout(techs, eras) {
  /** @type {Map<number, number[]>} */
  const corners = new Map();
  const placed = [...columns(techs, eras)];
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

/** @param {Catalogue} catalogue @param {number[]} shown Its eras. @param {Describe} describe */
function drawing({ techs, eras }, shown, describe) {
  const corners = [...layout(techs, shown)];
  const at = new Map(corners);
  const extent = (/** @type {number} */ axis) => Math.max(0, ...corners.map(([, corner]) => corner[axis]));
  /** @type {(id: number, need: number, kind: string) => SVGElement[]} */
  const link = (id, need, kind) => {
    if (!at.has(need)) return [];
    const [x1, y1] = at.get(need) ?? [];
    const [x2, y2] = at.get(id) ?? [];
    const d = `M${x1 + WIDTH} ${y1 + HEIGHT / 2}C${x1 + ACROSS} ${y1 + HEIGHT / 2} ${x2 - ACROSS + WIDTH} ${y2 + HEIGHT / 2} ${x2} ${y2 + HEIGHT / 2}`;
    return [svg("path", { d, class: x2 - x1 > ACROSS ? `${kind} far` : kind })];
  };
  const lines = svg("svg", { width: extent(0) + WIDTH, height: extent(1) + HEIGHT });
  const cards = corners.map(([id, [x, y]]) => {
    const { name, unlocks, needs_all, needs_one } = techs[id];
    const links = [
      ...needs_all.flatMap((need) => link(id, need, "all")),
      ...needs_one.flatMap((need) => link(id, need, needs_one.length > 1 ? "one" : "all")),
    ];
    lines.append(...links);
    const { state = "", note, onclick, onfocus } = describe(id);
    const light = (/** @type {boolean} */ on) => () => {
      links.forEach((line) => line.classList.toggle("lit", on));
      if (on) onfocus?.();
    };
    const hooks = {
      onclick,
      onmouseenter: light(true),
      onmouseleave: light(false),
      onfocus: light(true),
      onblur: light(false),
    };
    return h(
      `button.tech.${state}`,
      { "--x": `${x}px`, "--y": `${y}px`, "data-tech": id, title: unlocks.join(", ") },
      hooks,
      h("b", name),
      h("span", note),
      h("small", unlocks.join(", ")),
    );
  });
  const headings = shown.map((era) => {
    const own = corners.filter(([id]) => techs[id].era === era).map(([, [x]]) => x);
    return own.length > 0 && h("h3", { "--x": `${Math.min(...own)}px`, "data-era": era }, eras[era].name);
  });
  return h("div.tree", lines, headings, cards);
}

/**
 * With a search, and a button for each era.
 * @param {Catalogue} catalogue @param {Describe} describe
 * @param {{ era: number }} place Where the reader is, which is kept up to date.
 */
export function techTree(catalogue, describe, place) {
  const { techs, eras } = catalogue;
  const inUse = eras.map((_, era) => era).filter((era) => techs.some((tech) => tech.era === era && !tech.disabled));
  const isWhole = techs.length <= MOST_AT_ONCE;
  const holder = h("div.scroller");
  const turnTo = (/** @type {number} */ era) => {
    if (!holder.firstChild || (!isWhole && era !== place.era))
      show(holder, drawing(catalogue, isWhole ? inUse : [era], describe));
    place.era = era;
    buttons.forEach((button, index) => (button.ariaPressed = String(inUse[index] === era)));
  };
  const jump = (/** @type {number} */ era) => {
    turnTo(era);
    holder.querySelector(`[data-era="${era}"]`)?.scrollIntoView({ inline: "start", block: "nearest" });
  };
  const goTo = (/** @type {number} */ id) => {
    turnTo(techs[id].era);
    const card = /** @type {HTMLElement | null} */ (holder.querySelector(`[data-tech="${id}"]`));
    card?.scrollIntoView({ inline: "center", block: "center" });
    card?.focus();
  };
  const buttons = inUse.map((era) => h("button", { onclick: () => jump(era) }, eras[era].name));
  const found = h("div.row.small.found");
  const search = input({ type: "search", placeholder: "Find a tech, or what it gives", "aria-label": "Find a tech" });
  search.oninput = () => {
    const has = (/** @type {string} */ text) => text.toLowerCase().includes(search.value.trim().toLowerCase());
    const ids = techs.map((_, id) => id).filter((id) => !techs[id].disabled && search.value.trim() !== "");
    const fits = new Set([
      ...ids.filter((id) => has(techs[id].name)),
      ...ids.filter((id) => techs[id].unlocks.some(has)),
    ]);
    const choice = (/** @type {number} */ id) =>
      h("button", { onclick: () => goTo(id) }, techs[id].name, h("small", eras[techs[id].era].name));
    show(
      found,
      [...fits].slice(0, MOST_FOUND).map(choice),
      ids.length > 0 && fits.size === 0 && h("small", "No tech fits."),
    );
  };
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    // The key must not go on to press the tech that it brings into focus.
    event.preventDefault();
    found.querySelector("button")?.click();
  });
  turnTo(inUse.includes(place.era) ? place.era : inUse[0]);
  return h("div.tech-tree", h("div.row.small", search, buttons), found, holder);
}

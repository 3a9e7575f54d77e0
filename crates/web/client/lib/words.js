// Wording.

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {Map<string, string>} Those of the ruleset that the page is about. */
let displayNames = new Map();

/** @param {{ display_names: Record<string, string> }} names */
export function useDisplayNames({ display_names }) {
  displayNames = new Map(Object.entries(display_names));
}

/** A type's display name, or else `Bronze Working` for `TECH_BRONZE_WORKING`. @param {string} type */
export function title(type) {
  const shown = displayNames.get(type);
  if (shown !== undefined) return shown;
  const words = type.slice(type.indexOf("_") + 1).split("_");
  return words.map((word) => (/^[IVX]+$/.test(word) ? word : capitalised(word.toLowerCase()))).join(" ");
}

/** @param {number} number */
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number | null} count */
export const turns = (count) => (count === null ? "never" : counted(count, "turn"));

const FIGURES = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** @param {number | null | undefined} number */
export const figure = (number) => (typeof number === "number" ? FIGURES.format(number) : "–");

/** @param {{ low: number | null, high: number | null }} estimate */
export const interval = ({ low, high }) =>
  low === null && high === null
    ? "no interval yet"
    : `${low === null ? "?" : figure(low)} to ${high === null ? "?" : figure(high)}`;

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds < 90) return counted(Math.max(1, Math.round(seconds)), "second");
  return seconds < 5400 ? counted(Math.round(seconds / 60), "minute") : `${(seconds / 3600).toFixed(1)} hours`;
}

/** @param {number} seconds Since 1970. */
export const dated = (seconds) =>
  new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

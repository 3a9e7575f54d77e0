// The front page.

import { h } from "./lib/dom.js";
import { icon } from "./lib/icons.js";

const DOORS = [
  [
    "explore",
    "Explore",
    "science",
    "Read the ladder, the leaders, the techs and the calendar. Trace any number to its line, change it, and see what the change does.",
  ],
  [
    "watch",
    "Watch",
    "scout",
    "Replay any game of a run, or a new one. Scrub through it, look through one player's fog, and read why each war began.",
  ],
  [
    "play",
    "Play",
    "sword",
    "Take the human's seat at any level. Leave what you like to the AI, and hold your pace against the stand-in's.",
  ],
];

export async function homePage() {
  const door = (/** @type {string[]} */ [path, name, glyph, about]) =>
    h("a.card.door", { href: `#/${path}` }, icon(glyph), h("h2", name), h("p", about));
  return h(
    "div.page.home",
    h("img", { src: "/crown.svg", alt: "" }),
    h("h1", "See what the rules really do"),
    h("p.lead", "A balance lab for Civilization-style games. Everything here runs on this computer."),
    h("div.doors", DOORS.map(door)),
  );
}

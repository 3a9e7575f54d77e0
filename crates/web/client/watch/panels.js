// The panels beside a replay. Each is a function that draws itself for a frame.

import { lineChart } from "../lib/chart.js";
import { h, select, show } from "../lib/dom.js";
import { eventItem, termList } from "../lib/feed.js";
import { latest } from "../lib/latest.js";
import { badge, coloursOf, ranked } from "../lib/players.js";
import { capitalised, signed, title } from "../lib/words.js";

/** @typedef {{ element: HTMLElement, draw: (frame: Frame) => void }} Panel */

/** @type {Record<string, string[]>} */
const TOPICS = {
  "The main events": ["war", "peace", "conquest", "cession", "elimination", "era", "colony", "nuke"],
  "Wars and plans": ["war", "war_plan", "peace"],
  Cities: ["city", "conquest", "cession"],
  Deals: ["deal", "cancellation"],
  Refusals: ["refusal"],
  Research: ["research", "era"],
  "Aircraft and nukes": ["air", "nuke"],
  Spies: ["spy"],
  "Votes and corporations": ["vote", "corporation"],
  "Difficulty bonuses": ["bonus"],
};
const CHOICES = "The last turn's choices";
const MOST_SHOWN = 150;
const MEASURES = ["score", "cities", "population", "techs", "power", "economy", "production"];

/** @param {GameRecord} record @returns {[number, string][]} */
export const seatsOf = ({ players }) => players.map(({ leader }, seat) => [seat, title(leader)]);

/** What has happened by the turn that is shown, the latest first. @param {Outline} outline @param {(event: GameEvent) => void} chosen @param {() => number | null} viewer Whose fog is on. @returns {Panel} */
export function eventsPanel({ events, record }, chosen, viewer) {
  let turn = 0;
  /** @type {GameEvent[]} */
  let choices = [];
  /** @type {WeakMap<GameEvent, HTMLElement>} Kept, so that an open reason stays open as the turn changes. */
  const items = new WeakMap();
  const item = (/** @type {GameEvent} */ event) =>
    items.get(event) ?? items.set(event, eventItem(event, chosen)).get(event);
  const draw = () => {
    const isTold = (/** @type {GameEvent} */ event) => event.turn < turn && TOPICS[topic.value].includes(event.kind);
    const isTheirs = (/** @type {GameEvent} */ event) => !who.value || event.players.includes(Number(who.value));
    const seat = viewer();
    // Through a fog, only the reasons of that player and of the other party are known.
    const shown = (/** @type {GameEvent} */ event) =>
      seat === null || event.players[0] === seat
        ? item(event)
        : eventItem({ ...event, reason: event.players[1] === seat ? event.reason : null, terms: {} }, chosen);
    const wanted = (topic.value === CHOICES ? choices : events.filter(isTold))
      .filter((event) => isTheirs(event) && (seat === null || event.known_to?.includes(seat)))
      .slice(-MOST_SHOWN)
      .reverse();
    show(
      list,
      wanted.length
        ? wanted.map(shown)
        : h("p.muted", "Nothing of this kind has happened yet. Press play, or drag the timeline."),
    );
  };
  const topics = Object.keys(TOPICS).filter(
    (name, index) => index === 0 || events.some(({ kind }) => TOPICS[name].includes(kind)),
  );
  const topic = select(
    "Events",
    [...topics, CHOICES].map((name) => [name, name]),
    topics[0],
    draw,
  );
  const who = select("Whose", [["", "Everyone"], ...seatsOf(record)], "", draw);
  const list = h("div");
  return {
    element: h("div.stack", h("div.row", topic, who), list),
    draw(frame) {
      turn = frame.scene.turn;
      choices = frame.choices;
      draw();
    },
  };
}

/** @param {Outline} outline @returns {Panel} */
export function chartsPanel({ record }) {
  const element = h("div");
  const lines = (/** @type {string} */ measure) =>
    record.players.map(({ leader, history }, id) => ({
      name: title(leader),
      colour: coloursOf({ id })[0],
      points: history.turn.map((turn, index) => [turn, history[measure][index]]),
    }));
  let turn = 0;
  const chart = async (/** @type {string} */ measure) => [
    h("h3", capitalised(measure)),
    await lineChart(`${measure} by turn`, lines(measure), {
      mark: turn,
      height: Math.max(170, 12 * record.players.length + 40),
    }),
  ];
  const redraw = latest(async () => show(element, await Promise.all(MEASURES.map(chart))));
  return {
    element,
    draw({ scene }) {
      turn = scene.turn;
      redraw();
    },
  };
}

/** A row for each leader's feelings, and the terms of the chosen cell. @param {Outline} outline @returns {Panel} */
export function attitudesPanel({ record }) {
  const element = h("div.stack");
  const seats = seatsOf(record).map(([id, name]) => ({ id, name }));
  let chosen = [1, 0];
  const total = (/** @type {Attitude} */ { terms }) => signed(terms.reduce((sum, [, value]) => sum + value, 0));
  const draw = (/** @type {Frame} */ frame) => {
    const of = (/** @type {number[]} */ [one, other]) =>
      frame.attitudes.find(({ of, to }) => of === one && to === other);
    const cell = (/** @type {number[]} */ pair) => {
      const attitude = of(pair);
      const onclick = () => {
        chosen = pair;
        draw(frame);
      };
      const properties = { onclick, title: attitude?.attitude, "aria-pressed": String(pair) === String(chosen) };
      return h(
        "td",
        attitude &&
          h(`button.tag.${attitude.attitude}.${attitude.at_war ? "fighting" : ""}`, properties, total(attitude)),
      );
    };
    const rows = seats.map((one) =>
      h(
        "tr",
        h("th", badge(one)),
        seats.map((other) => cell([one.id, other.id])),
      ),
    );
    const shown = of(chosen);
    show(
      element,
      h(
        "p.muted",
        "How the leader of each row feels about that of each column. A dashed frame is a war. A master and its vassals are judged together, so a colour may not follow its number.",
      ),
      h(
        "div.scroller",
        h(
          "table.matrix",
          h(
            "tr",
            h("th"),
            seats.map((seat) => h("th", badge(seat))),
          ),
          rows,
        ),
      ),
      shown && [
        h("h2", `${seats[shown.of].name} is ${shown.attitude} toward ${seats[shown.to].name}`),
        termList(shown.terms, true),
      ],
    );
  };
  return { element, draw };
}

/** @param {Scene} scene */
export function legend(scene) {
  return ranked(scene).map((player) => h("div", badge(player), h("span", player.name), h("b", player.score)));
}

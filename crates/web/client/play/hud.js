// What stands round the map: the empire's figures, the leaders, the news, and the button that ends the turn.

import { h, meter, once, show } from "../lib/dom.js";
import { eventItem } from "../lib/feed.js";
import { icon } from "../lib/icons.js";
import { badge, ranked } from "../lib/players.js";
import { signed, turns } from "../lib/words.js";
import { slide } from "./government.js";
import { attitudeTag, talkTo } from "./talks.js";

/** @typedef {import("./seat.js").Seat} Seat @typedef {Record<string, () => unknown>} Actions */

const RESEARCH = 1;
const MOST_NEWS = 60;
/** @type {Record<string, string>} */
const PROMPTS = {
  offer: "Hear an offer",
  research: "Choose research",
  vote: "The assembly meets",
  policy: "Adopt a policy",
  congress: "The Congress awaits you",
  belief: "Choose a belief",
  great_person: "Choose a great person",
  shot: "A city can shoot",
  city: "Choose a build",
  unit: "A unit needs orders",
};

/** @param {Seat} seat @param {Actions} actions @returns {Child} */
export function figures(seat, { research: open, government }) {
  const { scene, empire } = seat.state;
  const { research, sliders, slider_step } = empire;
  const nudge = (/** @type {number} */ by) =>
    h(
      "button.plain",
      {
        "aria-label": by > 0 ? "More research" : "Less research",
        onclick: () => slide(seat, RESEARCH, by * slider_step),
      },
      by > 0 ? "+" : "−",
    );
  return [
    h(
      "div.figure.date",
      h("b", `Turn ${scene.turn}`),
      h("small", `${scene.date} · ${seat.catalogue.eras[empire.era].name}`),
    ),
    h(
      "button.figure.plain",
      { onclick: government, "aria-label": "Treasury" },
      icon("commerce"),
      h("b", empire.gold),
      h(empire.net_gold < 0 ? "span.bad" : "span.muted", signed(empire.net_gold)),
    ),
    h(
      "button.figure.plain.research",
      {
        onclick: open,
        title: typeof research?.goal === "number" && `On the way to ${seat.catalogue.techs[research.goal].name}`,
      },
      icon("science"),
      h(
        "span",
        h("b", research ? seat.catalogue.techs[research.tech].name : "No research"),
        research && [
          h("small", empire.anarchy_turns > 0 ? "Anarchy" : turns(research.turns)),
          meter(research.beakers, research.cost, "science"),
        ],
      ),
    ),
    sliders[RESEARCH].unlocked && h("div.figure", nudge(-1), h("span", `${sliders[RESEARCH].percent}%`), nudge(1)),
  ];
}

/** Its buttons are made once, so that no click is lost to a redrawing. @param {Seat} seat @param {Actions} actions */
export function toolbar(seat, { cities, government, victory, help, save, saveAs, keys }) {
  const button = (/** @type {[string, () => unknown]} */ [name, onclick]) => h("button.plain", { onclick }, name);
  const status = h("div.row.end");
  seat.follow(() => {
    const { figures, anarchy_turns, golden_turns } = seat.state.empire;
    show(
      status,
      figures.map(([name, value]) => h("span.figure", h("small", name), h("b", value))),
      anarchy_turns > 0 && h("span.tag.war", `Anarchy: ${turns(anarchy_turns)}`),
      golden_turns > 0 && h("span.tag.friendly", `Golden age: ${turns(golden_turns)}`),
    );
  });
  const buttons = {
    Cities: cities,
    Government: government,
    Victory: victory,
    "Leave to AI": help,
    Save: save,
    "Save as": saveAs,
    Keys: keys,
  };
  return h("div.toolbar", Object.entries(buttons).map(button), status);
}

/** @param {Seat} seat @param {Actions} actions */
export function scoreboard(seat, { espionage, assemblies, faith, culture, congress }) {
  const element = h("section.scores.glass", { "aria-label": "Leaders" });
  const row = (/** @type {Player} */ player) => {
    const rival = seat.state.rivals.find(({ id }) => id === player.id);
    const cells = [
      badge(player),
      h("span", player.name),
      rival ? attitudeTag(rival) : h("span.tag", "You"),
      h("b", player.score),
    ];
    return rival ? h("button.plain", { onclick: () => talkTo(seat, player.id) }, cells) : h("div", cells);
  };
  seat.follow(() => {
    const { scene, empire } = seat.state;
    const affairs = [
      empire.has_espionage && h("button", { onclick: espionage }, "Espionage"),
      empire.has_assembly && h("button", { onclick: assemblies }, "Assemblies"),
      empire.has_faith && h("button", { onclick: faith }, "Faith"),
      empire.has_tourism && h("button", { onclick: culture }, "Culture"),
      empire.has_congress && h("button", { onclick: congress }, "Congress"),
    ];
    show(element, ranked(scene).map(row), affairs.some(Boolean) && h("footer.row.small", affairs));
  });
  return element;
}

/** @param {Seat} seat */
export function news(seat) {
  const element = h("section.news.glass", { "aria-label": "News" });
  const item = (/** @type {GameEvent} */ event) =>
    eventItem(event, ({ tile }) => tile !== null && seat.map.point(tile));
  seat.follow(() => show(element, seat.state.events.slice(-MOST_NEWS).reverse().map(item)));
  return element;
}

/** The buttons stay while the game changes, since a click on one that is replaced in mid-press is lost. @param {Seat} seat @param {Actions} actions */
export function turnButton(seat, { proceed, endTurn }) {
  const label = document.createTextNode("");
  const anyway = h(
    "button.glass",
    { onclick: endTurn },
    "End turn anyway",
    h("kbd", { "aria-hidden": true }, "⇧ Enter"),
  );
  const big = h("button.big", { onclick: once(proceed) }, label, h("kbd", { "aria-hidden": true }, "Enter"));
  seat.follow(() => {
    const { over, awaiting } = seat.state;
    const isAsking = awaiting.length > 0 && !seat.isBusy;
    const usual = isAsking ? PROMPTS[awaiting[0].kind] : "End turn";
    label.data = over ? "See the result" : seat.isStopping ? "Stopping" : seat.isBusy ? "Stop the AI" : usual;
    anyway.hidden = !isAsking;
    big.className = isAsking ? "big asking" : "big primary";
  });
  return h("div.turn", anyway, big);
}

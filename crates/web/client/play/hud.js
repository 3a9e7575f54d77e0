// What stands round the map: the empire's figures, the leaders, the news, and the button that ends the turn.

import { h, meter, show } from "../lib/dom.js";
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
  city: "Choose a build",
  unit: "A unit needs orders",
};

/** @param {Seat} seat @param {Actions} actions @returns {Child} */
export function figures(seat, { research: open, government, help, save, keys }) {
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
      { onclick: open },
      icon("science"),
      h(
        "span",
        h("b", research ? seat.catalogue.techs[research.tech].name : "No research"),
        research && [h("small", turns(research.turns)), meter(research.beakers, research.cost, "science")],
      ),
    ),
    sliders[RESEARCH].unlocked && h("div.figure", nudge(-1), h("span", `${sliders[RESEARCH].percent}%`), nudge(1)),
    empire.figures.map(([name, value]) => h("div.figure.date", h("b", value), h("small", name))),
    empire.anarchy_turns > 0 && h("span.tag.war", `Anarchy: ${turns(empire.anarchy_turns)}`),
    empire.golden_turns > 0 && h("span.tag.friendly", `Golden age: ${turns(empire.golden_turns)}`),
    h(
      "div.row.end",
      Object.entries({ Government: government, "Leave to AI": help, Save: save, Keys: keys }).map(([name, onclick]) =>
        h("button", { onclick }, name),
      ),
    ),
  ];
}

/** @param {Seat} seat @param {Actions} actions */
export function scoreboard(seat, { espionage, assemblies }) {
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

/** @param {Seat} seat @param {Actions} actions */
export function turnButton(seat, { proceed, endTurn }) {
  const element = h("div.turn");
  seat.follow(() => {
    const { over, awaiting } = seat.state;
    const label = over
      ? "See the result"
      : seat.isBusy
        ? "Stop the AI"
        : awaiting.length
          ? PROMPTS[awaiting[0].kind]
          : "End turn";
    const isAsking = awaiting.length > 0 && !seat.isBusy;
    show(
      element,
      isAsking &&
        h("button.glass", { onclick: endTurn }, "End turn anyway", h("kbd", { "aria-hidden": true }, "⇧ Enter")),
      h(
        isAsking ? "button.big.asking" : "button.big.primary",
        { onclick: proceed },
        label,
        h("kbd", { "aria-hidden": true }, "Enter"),
      ),
    );
  });
  return element;
}

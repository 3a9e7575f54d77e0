// The points against each rival, what they show, and a spy's missions.

import { h, input, show, table } from "../lib/dom.js";
import { latest } from "../lib/latest.js";
import { dialog } from "../lib/notices.js";
import { capitalised, turns } from "../lib/words.js";
import { choiceButton } from "./choices.js";
import { budget } from "./government.js";

/** @typedef {import("./seat.js").Seat} Seat */

const MOST_WEIGHT = 99;

/** @param {Seat} seat @param {Dossier} dossier */
function row(seat, { id, points, their_points, weight }) {
  const name = seat.player(id)?.name;
  const box = input({ type: "number", min: 0, max: MOST_WEIGHT, value: weight, "aria-label": `Weight on ${name}` });
  box.onchange = () => box.reportValidity() && seat.send({ spy_weight: [id, Number(box.value)] });
  return [name, String(points), String(their_points), box];
}

/** @param {Seat} seat @param {Dossier} dossier */
function findings(seat, { id, counter_turns, research, figures, cities }) {
  const lines = [
    counter_turns > 0 && `Your counter-espionage lasts ${turns(counter_turns)}.`,
    research && `Researches ${research}.`,
    figures &&
      `${capitalised(
        Object.entries(figures)
          .map((figure) => figure.join(" "))
          .join(", "),
      )}.`,
    ...cities.map(
      ({ name, population, order, buildings }) =>
        `${name}, of size ${population}, builds ${order ?? "nothing"} and has ${buildings.join(", ") || "no buildings"}.`,
    ),
  ].filter(Boolean);
  return (
    lines.length > 0 &&
    h(
      "section",
      h("h3", seat.player(id)?.name),
      lines.map((line) => h("p.muted", line)),
    )
  );
}

/** @param {Seat} seat */
export async function showEspionage(seat) {
  const body = h("div.stack");
  const closing = new AbortController();
  const draw = latest(async () => {
    /** @type {Dossier[]} */
    const dossiers = await seat.ask("espionage");
    const points = [
      table(
        ["Rival", "Your points", "Theirs on you", "Weight"],
        dossiers.map((dossier) => row(seat, dossier)),
      ),
      h(
        "p.muted",
        "New points are shared by weight, or evenly if all are 0. Spies spend them, and enough of them show a rival's affairs.",
      ),
    ];
    show(
      body,
      budget(seat),
      h("section.points", h("h3", "Points"), dossiers.length ? points : h("p.muted", "You have met no rival yet.")),
      dossiers.map((dossier) => findings(seat, dossier)),
    );
  });
  await seat.follow(draw, closing.signal);
  dialog("Espionage", "medium", body).addEventListener("close", () => closing.abort());
}

/** @param {Seat} seat @param {Unit} spy @param {Choice[]} missions */
export async function chooseSpyMission(seat, spy, missions) {
  /** @type {Dossier[]} */
  const dossiers = await seat.ask("espionage");
  const host = dossiers.find(({ id }) => id === seat.state.scene.tiles.owner[spy.tile]);
  const send = (/** @type {unknown} */ command) => {
    element.close();
    return seat.order(command);
  };
  const item = (/** @type {Choice} */ mission) =>
    h("li", choiceButton(mission, send), mission.refusal && h("small", capitalised(mission.refusal)));
  const element = dialog(
    "Missions",
    "medium",
    host &&
      h("p", `You have ${host.points} points against ${seat.player(host.id)?.name}. Prices fall while the spy waits.`),
    missions.length
      ? h("ul.missions", missions.map(item))
      : h("p.muted", "There is nothing to do here. A spy works in a rival's city, or on its improved land."),
  );
}

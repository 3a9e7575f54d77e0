// The chosen unit, the others on its tile, and its orders.

import { h, meter, once, show } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { latest } from "../lib/latest.js";
import { dialog } from "../lib/notices.js";
import { coloursOf } from "../lib/players.js";
import { capitalised, figure } from "../lib/words.js";
import { choiceButton } from "./choices.js";
import { chooseSpyMission } from "./espionage.js";
import { flightButton } from "./flights.js";

/** @typedef {import("./seat.js").Seat} Seat */

/** @type {Record<string, string>} The key for the first choice of each kind. */
export const UNIT_KEYS = {
  found: "B",
  route: "R",
  work: "I",
  pillage: "P",
  bombard: "B",
  shoot: "B",
  board: "L",
  unload: "U",
  skip: "Space",
  fortify: "F",
  sentry: "S",
  heal: "H",
  automate: "A",
  explore: "E",
  go: "G",
  disband: "Delete",
};

/** @param {Unit} unit */
function doing({ job, standing, carrier, patrols }) {
  if (patrols) return "Intercepting";
  if (job) return `Working: ${job}`;
  if (standing) return typeof standing === "string" ? `Orders: ${capitalised(standing)}` : "On its way";
  return carrier === null ? "" : "Aboard a ship";
}

/** @param {Seat} seat @param {Unit} unit */
function stack(seat, unit) {
  const here = seat.state.units.filter((other) => other.tile === unit.tile);
  const chosen = seat.units.map(({ id }) => id);
  const chip = (/** @type {Unit} */ { id, kind, moves }) => {
    const { name, look } = seat.catalogue.units[kind];
    const onclick = (/** @type {MouseEvent} */ event) =>
      seat.choose(event.shiftKey ? [...new Set([...chosen, id])] : [id]);
    return h(
      moves ? "button" : "button.spent",
      { onclick, title: name, "aria-label": name, "aria-pressed": chosen.includes(id) },
      icon(look),
    );
  };
  const all = () =>
    seat.choose([...new Set([unit.id, ...here.filter((other) => other.carrier === unit.carrier).map(({ id }) => id)])]);
  return (
    here.length > 1 &&
    h("div.row.chips", here.map(chip), h("button", { onclick: all, title: "Move them together" }, "All"))
  );
}

/** @param {Seat} seat @param {Choice[]} offers */
function choosePromotion(seat, offers) {
  const item = (/** @type {Choice} */ { label, detail, command }) => {
    const onclick = once(() => seat.order(command).then(() => element.close()));
    return h("li", h("button.order", { onclick }, h("b", label), h("small", capitalised(detail ?? ""))));
  };
  const element = dialog("Promote", "small", h("ul.orders", offers.map(item)));
}

/** @param {Seat} seat @param {Unit} unit @param {UnitDetails} details */
function content(seat, unit, { full_moves, experience, promotions, choices, flights, spy_missions }) {
  const { units, move_points, hit_points } = seat.catalogue;
  const { name, look, strength, ranged, flies } = units[unit.kind];
  const [colour, ink] = coloursOf(seat.player(seat.state.seat));
  const isAimingFlight = seat.isAiming && seat.flight !== null;
  // A button that is off takes no hover on every screen, so the unit's own job says why in words.
  const isIdle = choices.every(({ kind, refusal }) => kind !== "calling" || refusal);
  const hindrance = choices.find(
    ({ kind, refusal }) => (kind === "corporation" || (kind === "calling" && isIdle)) && refusal,
  )?.refusal;
  const button = (/** @type {Choice} */ choice) => {
    const isFirst = choices.find(({ kind }) => kind === choice.kind) === choice;
    // An order that lasts is given to the whole stack.
    const { standing } = /** @type {{ standing?: [number, unknown] }} */ (choice.command);
    const ids = seat.units.map(({ id }) => id);
    const send = (/** @type {unknown} */ command) =>
      seat.order(standing && ids.length > 1 ? { stack: [ids, standing[1]] } : command);
    return choiceButton(choice, send, isFirst ? UNIT_KEYS[choice.kind] : undefined);
  };
  const offers = choices.filter(({ kind }) => kind === "promote");
  const facts = [
    /[1-9]/.test(strength) && `Strength ${strength}`,
    ranged > 0 && `Ranged ${ranged}`,
    `Moves ${figure(unit.moves / move_points)} of ${figure(full_moves / move_points)}`,
    experience > 0 && `${experience} XP`,
  ];
  return [
    h(
      "header",
      h("span.token", { "--colour": colour, "--ink": ink }, icon(look)),
      h(
        "div",
        h("h2", name, seat.units.length > 1 && h("small", ` and ${seat.units.length - 1} more`)),
        h("p.muted", facts.filter(Boolean).join(" · ")),
        meter(unit.hit_points, hit_points, "health"),
      ),
    ),
    h("p.muted", [doing(unit), ...promotions].filter(Boolean).join(" · ")),
    stack(seat, unit),
    h(
      "div.row",
      flights.map((flight) => flightButton(seat, flight, UNIT_KEYS[flight.kind])),
      spy_missions && h("button", { onclick: () => chooseSpyMission(seat, unit, spy_missions) }, "Missions"),
      offers.length > 0 &&
        h("button", { onclick: () => choosePromotion(seat, offers), "data-kind": "promote" }, "Promote…"),
      choices
        .slice(0, -1)
        .filter((choice) => !offers.includes(choice))
        .map(button),
      !flies &&
        h(
          "button",
          { onclick: () => seat.aim(null), "data-kind": "go", "aria-pressed": seat.isAiming && !isAimingFlight },
          "Go to",
          h("kbd", { "aria-hidden": true }, UNIT_KEYS.go),
        ),
      choices.slice(-1).map(button),
    ),
    isAimingFlight && h("p.notice", "Click the tile."),
    hindrance && h("p.muted", `Not here: ${hindrance}.`),
  ];
}

/** @param {Seat} seat */
export function unitPanel(seat) {
  const panel = h("section.unit.glass", { "aria-label": "Unit" });
  const draw = latest(async () => {
    const { unit } = seat;
    // Until the new orders arrive, the old ones must not be given.
    panel.inert = true;
    /** @type {UnitDetails | null} */
    const details = unit && !seat.isBusy ? await seat.ask(`units/${unit.id}`).catch(() => null) : null;
    show(panel, unit && details && content(seat, unit, details));
    seat.map.mark({ targets: details?.flights.flatMap(({ targets }) => targets ?? []) ?? [] });
    panel.inert = false;
  });
  seat.follow(draw);
  return panel;
}

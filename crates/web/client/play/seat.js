// The player's seat: the game as the server last told it, the chosen units, and the way to send a command.

import { api } from "../lib/api.js";
import { toast } from "../lib/notices.js";
import { playerIn } from "../lib/players.js";
import { MapView } from "../map/view.js";

const ZOOM = 68;

export class Seat extends EventTarget {
  /** @type {number[]} The ids of the units that take orders. The first leads. */
  #chosen = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** Whether the next click on the map is a go-to. */
  isAiming = false;
  /** @type {string | null} The kind of flight that the click aims instead. */
  flight = null;
  /** Whether the AI has the seat, and whether it has been told to give it back. */
  isBusy = false;
  isStopping = false;
  /** @type {Map<number, number[]>} Each unit's companions when it was last chosen, who are chosen with it again. */
  #stacks = new Map();

  /** @param {Catalogue} catalogue @param {State} state */
  constructor(catalogue, state) {
    super();
    this.catalogue = catalogue;
    this.state = state;
    this.map = new MapView(catalogue, state.scene, ZOOM);
  }

  get units() {
    return this.#chosen.flatMap((id) => this.state.units.find((unit) => unit.id === id) ?? []);
  }

  /** @returns {Unit | undefined} */
  get unit() {
    return this.units[0];
  }

  /** @param {number} id */
  player(id) {
    return playerIn(this.state.scene, id);
  }

  /** @template T @param {string} path @param {unknown} [body] @returns {Promise<T>} */
  ask(path, body) {
    return api(`games/${this.state.id}/${path}`, body);
  }

  /** Posts to a route that answers with the game, after any post before it. @param {string} path @param {unknown} body */
  post(path, body) {
    const done = this.#queue.then(async () => {
      this.state = await this.ask(path, body);
      this.map.show(this.state.scene);
      this.changed();
      return this.state.outcome;
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {unknown} command */
  async send(command) {
    const outcome = await this.post("commands", command);
    if (outcome?.fight) toast(outcome.text, { won: "good", lost: "bad" }[outcome.fight]);
    if (outcome?.mission) toast(outcome.text, outcome.mission === "done" ? "good" : "bad");
    return outcome;
  }

  stopAi() {
    this.isStopping = true;
    this.changed();
  }

  /** Sends a unit's command, and goes on to the next unit once this one has its orders. @param {unknown} command */
  async order(command) {
    await this.send(command);
    this.moveOn();
  }

  moveOn() {
    const { unit } = this;
    if (unit && unit.moves > 0 && !unit.standing && !unit.job && !unit.patrols) this.map.reveal(unit.tile);
    else this.nextUnit();
  }

  #waiting() {
    return this.state.awaiting.filter(({ kind }) => kind === "unit").map(({ id }) => id);
  }

  nextUnit() {
    const waiting = this.#waiting();
    const after = waiting.indexOf(this.unit?.id ?? -1) + 1;
    const inTurn = [...waiting.slice(after), ...waiting.slice(0, after)];
    const next = inTurn.find((id) => !this.#chosen.includes(id)) ?? inTurn[0];
    const tileOf = (/** @type {number} */ id) => this.state.units.find((unit) => unit.id === id)?.tile;
    const stack = (this.#stacks.get(next) ?? []).filter((id) => waiting.includes(id) && tileOf(id) === tileOf(next));
    this.choose(next === undefined ? [] : stack.includes(next) ? stack : [next]);
    if (this.unit) this.map.reveal(this.unit.tile);
  }

  /** @param {number[]} ids */
  choose(ids) {
    this.#chosen = ids;
    ids.forEach((id) => this.#stacks.set(id, ids));
    this.isAiming = false;
    this.changed();
  }

  /** The next click on the map is a go-to, or else that flight's target. @param {string | null} flight */
  aim(flight) {
    this.isAiming = true;
    this.flight = flight;
    this.changed();
  }

  changed() {
    const { unit, state } = this;
    const notes = state.cities.map(
      ({ id, queue: [order] }) =>
        /** @type {[number, string]} */ ([id, order ? `${order.name} ${order.turns ?? ""}`.trim() : "Idle"]),
    );
    this.map.mark({
      selected: unit && { ...unit, owner: state.seat },
      notes: new Map(notes),
      steps: [],
      prospect: undefined,
    });
    this.map.element.classList.toggle("aiming", this.isAiming);
    this.dispatchEvent(new Event("change"));
  }

  /** Calls `draw` now and after each change, until the signal. @param {() => unknown} draw @param {AbortSignal} [signal] */
  follow(draw, signal) {
    this.addEventListener("change", draw, { signal });
    return draw();
  }

  goHome() {
    const { units, cities, scene, seat } = this.state;
    const home = scene.cities.find((city) => city.owner === seat && city.capital) ?? cities[0] ?? units[0];
    if (home) this.map.centre(home.tile);
  }
}

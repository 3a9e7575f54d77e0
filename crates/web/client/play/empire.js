// The empire at a glance: its cities, and how near each victory is.

import { dataTable } from "../lib/data-table.js";
import { h, meter } from "../lib/dom.js";
import { dialog } from "../lib/notices.js";
import { capitalised, figure, signed } from "../lib/words.js";
import { countdown, growth } from "./city-facts.js";

/** @typedef {import("./seat.js").Seat} Seat */

/** @param {Seat} seat @param {(id: number) => unknown} open */
export async function showCities(seat, open) {
  const visit = (/** @type {City} */ { id }) => {
    element.close();
    return open(id);
  };
  const mood = (/** @type {number} */ value) => h(value < 0 ? "b.bad" : "span", signed(value));
  /** @type {import("../lib/data-table.js").DataColumn<City>[]} */
  const columns = [
    {
      heading: "City",
      value: ({ name }) => name,
      cell: (city) => h("button.number", { onclick: () => visit(city) }, city.name),
    },
    { heading: "Size", value: ({ population }) => population },
    { heading: "Growth", value: ({ grows_in }) => grows_in, cell: growth },
    ...["Food", "Production", seat.state.cities[0]?.rates ? "Gold" : "Commerce"].map((heading, kind) => ({
      heading,
      value: (/** @type {City} */ { yields, rates }) => (rates ?? yields)[kind],
    })),
    { heading: "Happiness", value: ({ happiness }) => happiness, cell: ({ happiness }) => mood(happiness) },
    {
      heading: "Builds",
      isText: true,
      value: ({ queue }) => queue[0]?.name,
      cell: ({ queue: [order] }) => (order ? [order.name, h("small.below", countdown(order))] : h("b.bad", "Nothing")),
    },
  ];
  const { cities } = seat.state;
  const element = dialog(
    "Cities",
    "medium",
    cities.length ? await dataTable("cities", columns, cities) : h("p.muted", "You have none yet."),
  );
}

/** @param {Seat} seat */
export async function showVictories(seat) {
  /** @type {{ name: string, milestones: { what: string, has: number, needs: number }[] }[]} */
  const victories = await seat.ask("victories");
  const sections = victories.map(({ name, milestones }) => [
    h("h3", name),
    h(
      "div.stack.tight",
      milestones.map(({ what, has, needs }) => [
        h("p.between", capitalised(what), h("b", `${figure(has)} of ${figure(needs)}`)),
        meter(has, needs, "science"),
      ]),
    ),
  ]);
  dialog("Victory", "small", victories.length ? sections : h("p.muted", "No victory is on."));
}

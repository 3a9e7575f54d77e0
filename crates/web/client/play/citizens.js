// Where a city's citizens work.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { yieldLine } from "../map/tile-card.js";

/** @param {import("./seat.js").Seat} seat @param {CityDetails} details */
export function citizens(seat, { summary: city, tiles, posts, focuses }) {
  const button = (
    /** @type {unknown} */ command,
    /** @type {Record<string, unknown>} */ properties,
    /** @type {Child} */ label,
  ) => h("button", { disabled: !command, onclick: () => seat.send(command) }, properties, label);
  const post = (/** @type {Post} */ { name, count, placed, about, more, fewer }) =>
    h(
      "div.post",
      h("span", name, h("small.below", about)),
      placed > 0 && h("small", icon("pin"), placed),
      button(fewer, { "aria-label": `Release a ${name}` }, "−"),
      h("b", count),
      button(more, { "aria-label": `Place a ${name}` }, "+"),
    );
  const plot = (/** @type {Plot} */ { tile, worked, placed, yields, command }) => {
    const ground = seat.catalogue.terrains[seat.state.scene.tiles.terrain[tile] ?? -1]?.name;
    const point = () => seat.map.point(tile);
    const properties = {
      "aria-label": `${ground}, ${yields.join(" ")}${worked ? ", worked" : ""}`,
      "aria-pressed": placed,
      class: worked ? "worked" : "",
      onfocus: point,
    };
    return button(command, properties, [yieldLine(yields), placed && icon("pin")]);
  };
  return [
    h(
      "div.row.small",
      focuses.map(({ label, chosen, command }) => button(command, { "aria-pressed": chosen }, label)),
    ),
    h("small", "Click a tile, here or on the map, to keep a citizen on it. The governor places the rest by the focus."),
    h("div.row.small.plots", tiles.filter(({ tile }) => tile !== city.tile).map(plot)),
    posts.map(post),
  ];
}

// The forecast of a fight that is one exchange of damage.

import { h, meter } from "../lib/dom.js";
import { confirmed } from "../lib/notices.js";

/** @param {Exchange} exchange */
export const inBrief = ({ dealt, taken }) => `Deals ${dealt}${taken ? `, takes ${taken}` : ""}`;

/** @param {Fighter} fighter @param {number} damage @param {number} least The hit points that it cannot fall below. */
function side({ name, strength, hit_points, full_hit_points }, damage, least) {
  const left = Math.max(least, hit_points - damage);
  return h(
    "div",
    h("b", name),
    h("small", `Strength ${strength}`),
    meter(left, full_hit_points, "health"),
    h("small", damage ? `From ${hit_points} hit points to about ${left}` : `${hit_points} hit points`),
  );
}

/** @param {Catalogue} catalogue @param {Unit} unit @param {Exchange} exchange */
export function confirmExchange(catalogue, { kind, hit_points }, { dealt, taken, target }) {
  const { name, strength, ranged } = catalogue.units[kind];
  const own = { name, strength: ranged ? String(ranged) : strength, hit_points, full_hit_points: catalogue.hit_points };
  const verb = ranged ? "Shoot" : "Attack";
  const figures = h("div.odds", h("b", dealt), h("small", "damage dealt"), h("small", `${taken} taken`));
  return confirmed(
    `${verb}?`,
    verb,
    h("div.duel", side(own, taken, 0), figures, side(target, dealt, target.is_city && ranged ? 1 : 0)),
    taken >= hit_points && h("p.notice", `Your ${name} is likely to die.`),
    h(
      "p.muted",
      "These are means: chance moves the damage either way.",
      target.is_city && " A garrison takes a share of it.",
    ),
  );
}

// The tech tree, with what each tech costs.

import { api, query } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { techTree } from "../lib/tech-tree.js";
import { capitalised, figure } from "../lib/words.js";
import { exactness, leftOutNotice } from "./left-out.js";

/** @param {Explorer} explorer @param {import("./steps.js").Tracer} tracer */
export async function techsSheet({ id, catalogue, scale, place }, tracer) {
  /** @type {{ human: number, ai: number }[]} */
  const costs = await api(`rules/${id}/tech-costs?${query(scale)}`);
  const trace = (/** @type {number} */ tech, /** @type {"human" | "ai"} */ player) => {
    const { name, type, era } = catalogue.techs[tech];
    const other = player === "ai" ? "human" : "ai";
    const swap = h(
      "p",
      h(
        "button.number",
        { onclick: () => trace(tech, other) },
        `${other === "ai" ? "An AI" : "A human"} pays ${figure(costs[tech][other])}`,
      ),
    );
    const about = api(`rules/${id}/techs/${tech}`).then((/** @type {string[]} */ lines) => [
      swap,
      lines.length > 0 &&
        h(
          "details",
          h("summary", "What it does"),
          h(
            "div.prose",
            lines.map((line) => h("p", capitalised(line))),
          ),
        ),
    ]);
    tracer.explain(
      `${name}, for ${player === "ai" ? "an AI" : "a human"}`,
      "tech_cost",
      { tech: type, player, era: catalogue.eras[era].type },
      about,
    );
  };
  const leftOut = catalogue.left_out_of_tech_costs.map((field) => ({ field }));
  const describe = (/** @type {number} */ tech) => ({
    note: figure(costs[tech].human),
    onclick: tracer.register(`tech ${tech}`, () => trace(tech, "human")),
  });
  return [
    h(
      "p.muted",
      `${exactness(leftOut)}: the beakers that each tech costs a human. Of dashed lines, any one is enough.`,
    ),
    leftOutNotice(leftOut),
    techTree(catalogue, describe, place),
  ];
}

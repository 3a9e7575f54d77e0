// The jobs that have not ended well, and the runs.

import { api, hasSecret, poll } from "../lib/api.js";
import { dataTable } from "../lib/data-table.js";
import { h, once, show } from "../lib/dom.js";
import { counted, dated } from "../lib/words.js";
import { isActive, standing } from "./queue.js";

const POLL_MS = 1000;

/** @typedef {RunHeading & { games: number | null }} ListedRun */

export async function runList() {
  /** @type {ListedRun[]} */
  const runs = await api("runs");
  const rules = (/** @type {ListedRun} */ run) => run.rules?.split(/[\\/]/).findLast(Boolean);
  /** @type {import("../lib/data-table.js").DataColumn<ListedRun>[]} */
  const columns = [
    {
      heading: "Run",
      isText: true,
      value: ({ name, about }) => `${about} ${name}`,
      cell: ({ id, name, about, table, finished }) => [
        h("a", { href: `#/run/${id}`, "aria-label": `Open ${name}: ${about}` }, about),
        !finished && h("span.tag.annoyed", "Unfinished"),
        h("small.below", [name, table].filter(Boolean).join(" · ")),
      ],
    },
    { heading: "Rules", isText: true, value: rules, cell: (run) => h("span.whole", rules(run)) },
    { heading: "Games", value: ({ games }) => games },
    {
      heading: "When",
      value: ({ written_at }) => written_at,
      cell: ({ written_at }) => written_at && h("small.whole", dated(written_at)),
    },
  ];
  const none = h(
    "p.muted",
    "There are none yet. Each job that you start in the ",
    h("a", { href: "#/mod" }, "lab"),
    " becomes one.",
  );
  return h(
    "section.card.stack",
    h("h2", runs.length ? counted(runs.length, "run") : "Runs"),
    runs.length ? await dataTable("runs", columns, runs) : none,
  );
}

/** @param {Visit} visit */
export async function runsPage({ signal, refresh }) {
  /** @returns {Promise<Job[]>} */
  const ask = async () => (hasSecret() ? api("lab/jobs").catch(() => []) : []);
  const states = (/** @type {Job[]} */ jobs) => jobs.map(({ id, state }) => id + state).join();
  const jobs = await ask();
  const lines = new Map(jobs.map(({ id }) => [id, h("p.muted")]));
  const item = (/** @type {Job} */ job) => {
    const button = (/** @type {string} */ label, /** @type {string} */ route) =>
      h(
        "button",
        {
          "aria-label": `${label} ${job.name}`,
          onclick: once(() => api(`lab/jobs/${job.id}/${route}`, {}).then(refresh)),
        },
        label,
      );
    return h(
      "li",
      h(
        "div",
        h("a", { href: `#/progress/${job.id}` }, h("b", job.name)),
        h("small", ` ${job.rules_name}`),
        lines.get(job.id),
      ),
      h(
        "div.row.end",
        isActive(job) ? button("Stop", "stop") : [button("Resume", "resume"), button("Dismiss", "forget")],
      ),
    );
  };
  const draw = (/** @type {Job[]} */ now) =>
    now.forEach((job) => show(lines.get(job.id) ?? h("p"), job.error ?? standing(job)));
  draw(jobs);
  const open = jobs.filter(({ state }) => state !== "done");
  const page = h(
    "div.page.stack",
    h("h1", "Runs"),
    open.length > 0 && h("section.card", h("h2", "Jobs"), h("ul.list", open.map(item))),
    await runList(),
  );
  poll(POLL_MS, signal, () => ask().then((now) => (states(now) === states(jobs) ? draw(now) : refresh())));
  return page;
}

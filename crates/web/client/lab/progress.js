// A job as it runs.

import { api, poll } from "../lib/api.js";
import { intervalChart } from "../lib/chart.js";
import { h, once, show } from "../lib/dom.js";
import { commandLine } from "./command.js";
import { isActive, jobMeter, standing } from "./queue.js";

const POLL_MS = 400;
const MOST_ROWS = 24;

/** @param {Job} job @param {number} [width] */
export async function estimates({ estimates: { measure, rows } }, width) {
  const some =
    rows.length > MOST_ROWS
      ? rows.toSorted((a, b) => Number(b[1].estimate) - Number(a[1].estimate)).slice(0, MOST_ROWS)
      : rows;
  return (
    rows.length > 0 &&
    intervalChart(
      `So far: ${measure[0].toLowerCase()}${measure.slice(1)}`,
      some.map(([label, value]) => ({ label, value })),
      { width, rule: 0 },
    )
  );
}

/** @param {Visit} visit */
export async function progressPage({ path: [id], signal }) {
  /** @returns {Promise<Job>} */
  const ask = () => api(`lab/jobs/${id}`);
  const first = await ask();
  const [status, chart, notes] = [h("div.stack", { role: "status" }), h("section.card"), h("div.stack.tight")];
  // The buttons stay in place while the figures change, so that no click is lost.
  const action = (/** @type {string} */ route) => once(async () => draw(await api(`lab/jobs/${id}/${route}`, {})));
  const stop = h("button", { onclick: action("stop") }, "Stop");
  const resume = h("button.primary", { onclick: action("resume") }, "Resume");
  let drawn = "";
  const draw = async (/** @type {Job} */ job) => {
    if (signal.aborted) return;
    if (job.state === "done") return location.replace(`#/run/${job.run}`);
    stop.hidden = !isActive(job);
    resume.hidden = isActive(job);
    resume.textContent = job.state === "failed" ? "Try again" : "Resume";
    const { label, games, played } = job.batch;
    show(
      status,
      h("p.lead", `${standing(job)}.`),
      job.error && h("p.notice", job.error),
      job.state === "running" && [
        jobMeter(job),
        games > 0 && games !== job.most && h("small", `${label || "This batch"}: ${played} of ${games}`),
      ],
    );
    show(
      notes,
      job.notes.map((note) => h("p.muted", note)),
    );
    const figures = JSON.stringify(job.estimates);
    if (drawn !== figures) show(chart, await estimates(job));
    drawn = figures;
  };
  await draw(first);
  poll(POLL_MS, signal, () =>
    ask().then(draw, (error) => show(status, h("p.notice", `${error.message} The games played so far are kept.`))),
  );
  return h(
    "div.page.narrow.stack",
    h("div", h("h1", first.name), h("a", { href: `#/mod/${first.request.rules}` }, first.rules_name)),
    h(
      "section.card.stack",
      status,
      h("div.row", stop, resume, h("small", "You can leave this page, or close it. The job goes on.")),
    ),
    chart,
    notes,
    commandLine(first.command),
  );
}

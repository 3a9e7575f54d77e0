// The page on which a job is set up and started.

import { api } from "../lib/api.js";
import { field, h, input, once, show, submitButton } from "../lib/dom.js";
import { latest } from "../lib/latest.js";
import { followFiles } from "../lib/rules.js";
import { useDisplayNames } from "../lib/words.js";
import { commandLine } from "./command.js";
import { Form } from "./form.js";
import { FORMS } from "./forms.js";
import { TOPICS, enterMod, frame } from "./frame.js";

/** @param {Visit} visit */
export async function jobPage({ path: [id, topic, tab], signal, refresh }) {
  await followFiles(id, signal, refresh);
  const mod = await enterMod(id);
  /** @type {Catalogue} */
  const catalogue = await api(`rules/${id}/played`);
  if (!signal.aborted) useDisplayNames(catalogue);
  if (!Object.hasOwn(TOPICS, topic)) throw new Error("There is no such job.");
  const { name: heading, jobs, table } = TOPICS[topic];
  const key = jobs.includes(tab) ? tab : jobs[0];
  const { job = key, about, action, content } = FORMS[key];
  const form = new Form(mod, catalogue, key);
  const controls = await content(form);

  const name = input({ placeholder: "Numbered by itself", maxlength: 80 });
  const request = () => ({ rules: id, job, name: name.value, flags: form.flags });
  const status = h("div", { role: "status" });
  const refuse = (/** @type {Error} */ error) => show(status, h("p.notice", `${error.message}.`));
  const check = latest(() =>
    api("lab/command", request()).then(
      (/** @type {{ command: string }} */ { command }) => show(status, commandLine(command)),
      refuse,
    ),
  );
  form.addEventListener("change", check);
  await check();
  const onsubmit = once(() =>
    api("lab/jobs", request()).then(
      (/** @type {Job} */ started) => (location.hash = `#/progress/${started.id}`),
      refuse,
    ),
  );
  const link = (/** @type {string} */ other) =>
    h("a", { href: `#/job/${id}/${topic}/${other}` }, other === key && { "aria-current": "page" }, FORMS[other].tab);
  return frame(
    mod,
    topic,
    h("h1", heading),
    jobs.length > 1 && h("div.tabs", jobs.map(link)),
    h("p.lead", about),
    table &&
      mod.unplayed_tables.includes(table) &&
      h("p.notice", `The ${table}s of these files are not played, so no game can measure them.`),
    h(
      "form.stack",
      { onsubmit, novalidate: true },
      controls,
      h("section.card.stack", status, h("div.start", field("Name of the run", name), submitButton(action))),
    ),
  );
}

// A run's edits: the diff, with Apply and Undo.

import { NO_SECRET, api, hasSecret } from "../lib/api.js";
import { dataTable } from "../lib/data-table.js";
import { diffView } from "../lib/diff.js";
import { h, once, show } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { capitalised } from "../lib/words.js";

/** @param {string} id Of the mod. */
export async function undo(id) {
  /** @type {{ edits: string | null }} */
  const { edits } = await api(`lab/mods/${id}/undo`, {});
  toast(`Took back ${edits ?? "the last apply"}`, "good");
}

/** @param {string} run @param {RunEdits} edits @param {() => Promise<void>} redraw */
function controls(run, { mod, applied, confirmed, rules, makes_new_rules, new_rules }, redraw) {
  if (!mod)
    return h("p.notice", "To apply it, ", h("a", { href: "#/" }, "open the mod"), " at ", h("code", rules), ".");
  const button = (
    /** @type {string} */ selector,
    /** @type {string} */ label,
    /** @type {boolean} */ isOn,
    /** @type {() => Promise<unknown>} */ act,
  ) => h(selector, { disabled: !isOn, onclick: once(() => act().then(redraw)) }, label);
  const apply = () => api(`lab/mods/${mod.id}/apply`, { run });
  const open = async () => {
    /** @type {{ id: string }} */
    const { id } = await api("lab/mods", { path: new_rules });
    location.hash = `#/mod/${id}`;
  };
  const about = makes_new_rules
    ? `Apply makes a small mod that loads over ${mod.name}, whose own files stay as they are.`
    : `Apply writes it into ${mod.name}, and Undo puts every byte back.`;
  return [
    !confirmed && h("p.notice", "These edits were not confirmed by games played on them."),
    h(
      "div.row",
      button("button.primary", "Apply", !applied, apply),
      button("button", "Undo", Boolean(applied), () => undo(mod.id)),
      new_rules && button("button", "Open the new rules", true, open),
      h(
        "span",
        { role: "status" },
        applied
          ? h("b.good", new_rules ? ["Written to ", h("code", new_rules)] : `${mod.name} has these values now.`)
          : h("span.muted", about),
      ),
    ),
  ];
}

/** @param {RunAnswer} answer */
export async function patchSection({ id, patch }) {
  /** @returns {Promise<RunEdits | null>} */
  const ask = async () =>
    hasSecret() ? api(`lab/runs/${id}/edits`).catch((error) => (hasSecret() ? Promise.reject(error) : null)) : null;
  if (patch === null) return null;
  const edits = await ask().catch((error) => void toast(error.message, "bad"));
  const holder = h("div.stack");
  /** @type {(now: RunEdits | null | undefined) => void} */
  const draw = (now) =>
    show(holder, now ? controls(id, now, () => ask().then(draw)) : !hasSecret() && h("p.notice", NO_SECRET));
  draw(edits);
  /** @type {import("../lib/data-table.js").DataColumn<RunEdits["edits"][number]>[]} */
  const columns = [
    { heading: "Value", value: ({ key }) => key, cell: ({ key }) => h("code", key) },
    { heading: "Was", value: ({ old }) => old },
    { heading: "Becomes", value: (edit) => edit.new },
  ];
  const diff = await diffView(patch);
  const values =
    edits &&
    edits.edits.length > 0 &&
    h(
      "details",
      { open: !/^--- /m.test(patch) },
      h("summary", "As a table"),
      await dataTable("edits", columns, edits.edits),
    );
  return h(
    "section.card.stack",
    { "aria-label": "The patch" },
    h("h2", "The patch", edits && h("small", ` ${capitalised(edits.about)}`)),
    holder,
    values,
    diff,
  );
}

// Choosing a folder or a file on this computer. The server lists them, since a browser tells a page no path.

import { api, query } from "../lib/api.js";
import { h, input, show } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { dialog } from "../lib/notices.js";

/**
 * @typedef {{ name: string, path: string, is_folder: boolean, kind: string | null }} FolderEntry
 * @typedef {{ path: string, kind: string | null, parent: string | null, entries: FolderEntry[], more: number, drives: string[] }} Listing
 */

/** @param {string} heading @param {string} [start] @returns {Promise<string>} Empty if nothing was chosen. */
export async function pick(heading, start) {
  const address = input({ "aria-label": "Folder", spellcheck: "false" });
  const list = h("ul.folders");
  const places = h("div.row.small");
  const choose = h("button.primary", { onclick: () => element.close(address.value) }, "Choose this folder");
  const enter = async (/** @type {string | undefined} */ path) => {
    /** @type {Listing} */
    const listing = await api(`lab/folders?${query(path ? { path } : {})}`);
    const item = (/** @type {FolderEntry} */ { name, path, is_folder, kind }) => {
      const onclick = () =>
        is_folder ? enter(path).then(() => list.querySelector("button")?.focus()) : element.close(path);
      return h(
        "li",
        h(
          "button.plain",
          { onclick },
          icon(is_folder ? "folder" : "file"),
          h("span", name),
          kind && h("span.tag", kind),
        ),
      );
    };
    const { parent, entries, more, drives } = listing;
    address.value = listing.path;
    show(
      places,
      drives.map((drive) => h("button", { onclick: () => enter(drive) }, drive)),
    );
    show(
      list,
      parent && item({ name: "Up one folder", path: parent, is_folder: true, kind: null }),
      entries.map(item),
      more > 0 && h("li.muted", `And ${more} more. Type the path above.`),
    );
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return enter(address.value);
  };
  await enter(start).catch(() => enter(undefined));
  const element = dialog(
    heading,
    "medium",
    h("div.stack", h("form.path", { onsubmit }, address, h("button", "Go")), places, list),
    h("footer", choose),
  );
  return new Promise((resolve) => element.addEventListener("close", () => resolve(element.returnValue)));
}

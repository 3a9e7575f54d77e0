// A table that sorts by its headings. A long one has a search box and pages, so that it is as quick as a short one.

import { h, input, show } from "./dom.js";
import { tableLibrary } from "./libraries.js";

/**
 * @template Row
 * @typedef {object} DataColumn
 * @property {string} heading
 * @property {(row: Row) => unknown} value What it is sorted and searched by.
 * @property {(row: Row) => Child} [cell]
 * @property {string} [about]
 * @property {boolean} [isText]
 */

/** @template Row @param {string} label @param {DataColumn<Row>[]} columns @param {Row[]} data @param {number} [pageSize] */
export async function dataTable(label, columns, data, pageSize = 25) {
  const core = await tableLibrary();
  const model = core.createTable({
    data,
    columns: columns.map(({ value }, index) => ({
      id: String(index),
      accessorFn: (/** @type {Row} */ row) => value(row) ?? undefined,
      sortUndefined: /** @type {const} */ ("last"),
    })),
    state: {},
    onStateChange: () => {},
    renderFallbackValue: null,
    autoResetPageIndex: false,
    getCoreRowModel: core.getCoreRowModel(),
    getSortedRowModel: core.getSortedRowModel(),
    getFilteredRowModel: core.getFilteredRowModel(),
    getPaginationRowModel: core.getPaginationRowModel(),
  });
  let state = { ...model.initialState, pagination: { pageIndex: 0, pageSize } };
  const onStateChange = (/** @type {import("@tanstack/table-core").Updater<typeof state>} */ change) => {
    state = core.functionalUpdate(change, state);
    model.setOptions((options) => ({ ...options, state }));
    draw();
  };
  model.setOptions((options) => ({ ...options, state, onStateChange }));

  const align = (/** @type {number} */ index) => (columns[index].isText ? ".text" : "");
  const headings = columns.map(({ heading, about }, index) => {
    const onclick = () => model.getColumn(String(index))?.toggleSorting();
    return h(`th${align(index)}`, { scope: "col" }, h("button.plain", { title: about, onclick }, heading));
  });
  const body = h("tbody");
  const count = h("small");
  const back = h("button", { onclick: () => model.previousPage() }, "Previous");
  const on = h("button", { onclick: () => model.nextPage() }, "Next");
  const draw = () => {
    const cells = (/** @type {Row} */ row) =>
      columns.map(({ value, cell }, index) =>
        h(`${index ? "td" : "th"}${align(index)}`, cell ? cell(row) : String(value(row) ?? "–")),
      );
    const { rows } = model.getRowModel();
    show(
      body,
      rows.map(({ original }) => h("tr", cells(original))),
    );
    headings.forEach((heading, index) => {
      const order = model.getColumn(String(index))?.getIsSorted();
      heading.ariaSort = order ? `${order}ending` : null;
    });
    const first = state.pagination.pageIndex * pageSize;
    show(count, `${rows.length ? first + 1 : 0} to ${first + rows.length} of ${model.getRowCount()}`);
    back.toggleAttribute("disabled", !model.getCanPreviousPage());
    on.toggleAttribute("disabled", !model.getCanNextPage());
  };
  const search = input({ type: "search", placeholder: "Search", "aria-label": `Search ${label}` });
  search.oninput = () => {
    model.setPageIndex(0);
    model.setGlobalFilter(search.value);
  };
  draw();
  return h(
    "div.data",
    data.length > pageSize && h("div.row.small", search, h("div.row.end", count, back, on)),
    h("table", { "aria-label": label }, h("thead", h("tr", headings)), body),
  );
}

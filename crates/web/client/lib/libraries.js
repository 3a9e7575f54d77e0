// The libraries in /vendor. Each is loaded when it is first needed, and leaves itself as a global.

/** @template T @param {string} name @param {...string} files @returns {Promise<T>} */
async function load(name, ...files) {
  for (const file of files) await import(`/vendor/${file}.js`);
  return Reflect.get(globalThis, name);
}

/** @returns {Promise<typeof import("@observablehq/plot")>} */
export const plotLibrary = () => load("Plot", "d3", "plot");

/** @returns {Promise<typeof import("@tanstack/table-core")>} */
export const tableLibrary = () => load("TableCore", "table-core");

/** @returns {Promise<typeof import("diff")>} */
export const diffLibrary = () => load("Diff", "diff");

// Copies the libraries that the client uses from node_modules, so that users need neither Node nor a network.

import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";

/** Each package, its one file that is used, and the name that the client gives it. */
const PACKAGES = [
  ["d3", "dist/d3.min.js", "d3"],
  ["@observablehq/plot", "dist/plot.umd.min.js", "plot"],
  ["@tanstack/table-core", "build/umd/index.production.js", "table-core"],
  ["diff", "dist/diff.min.js", "diff"],
];

const from = (...path) => join(import.meta.dirname, "node_modules", ...path);
const to = (...path) => join(import.meta.dirname, "client/vendor", ...path);

export const COPIES = PACKAGES.flatMap(([source, file, name]) => [
  [from(source, file), to(`${name}.js`)],
  [from(source, "LICENSE"), to(`${name}.LICENSE.txt`)],
]);

if (process.argv[1] === import.meta.filename) {
  mkdirSync(to(), { recursive: true });
  for (const [source, copy] of COPIES) copyFileSync(source, copy);
}

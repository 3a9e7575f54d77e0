import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { basename, dirname } from "node:path";
import { test } from "node:test";
import { COPIES } from "../vendor.js";

test("the client's libraries are those of the lock file, and no others", () => {
  for (const [source, copy] of COPIES) {
    assert.ok(readFileSync(source).equals(readFileSync(copy)), `${copy} differs: run npm run vendor`);
  }
  const kept = readdirSync(dirname(COPIES[0][1]));
  assert.deepEqual(kept.sort(), COPIES.map(([, copy]) => basename(copy)).sort());
});

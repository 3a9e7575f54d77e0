// A server in a folder of its own, and Chromium pointed at it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const REGENT =
  process.env.REGENT ??
  resolve(import.meta.dirname, "../../..", process.env.CARGO_TARGET_DIR ?? "target", "debug/regent");
const PATIENCE_MS = 90_000;

export const fixture = (name) => join(import.meta.dirname, name);

function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

export class Site {
  folder = mkdtempSync(join(tmpdir(), "regent-site-"));

  /** Opens a page that fails the test on any error of a script, and on any request that leaves the server. */
  static async open(test, flags = []) {
    const site = new Site();
    const browser = await launch();
    const faults = [];
    test.after(async () => {
      await browser.close();
      await site.stop();
      rmSync(site.folder, { recursive: true });
      assert.deepEqual(faults, []);
    });
    await site.start(flags);
    const page = (site.page = await browser.newPage({ viewport: { width: 1440, height: 860 } }));
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("response", (response) => response.status() >= 500 && faults.push(response.url()));
    page.on(
      "request",
      (request) => /^(blob:)?http:\/\/127\.0\.0\.1:|^data:/.test(request.url()) || faults.push(request.url()),
    );
    return site;
  }

  async start(flags = []) {
    this.server = spawn(REGENT, ["serve", "--port", "0", ...flags], {
      cwd: this.folder,
      stdio: ["ignore", "pipe", "inherit"],
    });
    for await (const line of createInterface(this.server.stdout)) return (this.url = line.match(/http:\S+/)[0]);
    throw new Error("the server did not start");
  }

  async stop() {
    if (this.server?.kill()) await once(this.server, "exit");
  }

  regent(...flags) {
    return execFileSync(REGENT, flags, { cwd: this.folder, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });
  }

  visit(path) {
    return this.page.goto(`${this.url}#/${path}`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** Does something, and returns the answer to the request that it causes. */
  async answer(route, act) {
    const [response] = await Promise.all([
      this.page.waitForResponse((response) => response.url().endsWith(route)),
      act(),
    ]);
    assert.ok(response.ok(), await response.text());
    return response.json();
  }

  /** Fills in the form of a new game. A list is given an option's text, and a box its number. */
  async setUp(choices) {
    for (const [label, value] of Object.entries(choices)) {
      if (typeof value === "number") await this.page.getByLabel(label, { exact: true }).fill(String(value));
      else await this.page.getByRole("combobox", { name: label, exact: true }).selectOption({ label: value });
    }
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    return download.path();
  }
}

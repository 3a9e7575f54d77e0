// A server in a folder of its own, and Chromium pointed at it.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const REGENT =
  process.env.REGENT ??
  resolve(import.meta.dirname, "../../..", process.env.CARGO_TARGET_DIR ?? "target", "debug/regent");
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

export async function until(holds) {
  for (
    const end = Date.now() + PATIENCE_MS;
    !(await holds());
    await new Promise((resolve) => setTimeout(resolve, 50))
  ) {
    assert.ok(Date.now() < end, `it never came to pass that ${holds}`);
  }
}

export const fixture = (name) => join(import.meta.dirname, name);

/** Other people's rule files, which are read in place and copied only for the length of a test. */
export function corpus(name) {
  const path = resolve(process.env.REGENT_SHARED ?? resolve(import.meta.dirname, "../../../../shared"), "corpus", name);
  assert.ok(existsSync(path), `${path} is missing: set REGENT_SHARED`);
  return path;
}

/** Every file at or under a path, with its bytes. */
export function contents(path) {
  if (statSync(path).isFile()) return { "": readFileSync(path) };
  const files = readdirSync(path, { recursive: true }).filter((name) => statSync(join(path, name)).isFile());
  return Object.fromEntries(files.sort().map((name) => [name, readFileSync(join(path, name))]));
}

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

  /** The folder is also the user's home, so that no test meets the settings of whoever runs it. */
  env = { PATH: process.env.PATH, HOME: this.folder, RAYON_NUM_THREADS: process.env.RAYON_NUM_THREADS };

  /** Opens a page that fails the test on any error of a script, and on any request that leaves the server. With no flags at all, the test starts the server. */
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
    if (flags) await site.start(flags);
    const page = (site.page = await browser.newPage({ viewport: { width: 1440, height: 860 } }));
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    page.on("response", (response) => response.status() >= 500 && faults.push(response.url()));
    page.on(
      "request",
      (request) => /^(blob:)?http:\/\/127\.0\.0\.1:|^data:/.test(request.url()) || faults.push(request.url()),
    );
    return site;
  }

  /** After a restart it has the same address, as it would for a user. */
  async start(flags = []) {
    const port = this.url ? new URL(this.url).port : "0";
    this.server = spawn(REGENT, ["serve", "--json", "--port", port, ...flags], {
      cwd: this.folder,
      env: this.env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    let document = "";
    for await (const line of createInterface(this.server.stdout)) {
      document += line;
      if (line === "}") return Object.assign(this, JSON.parse(document));
    }
    throw new Error("the server did not start");
  }

  /** Starts the bare program as a desktop would, and follows the address that it gives the browser. */
  async doubleClick() {
    const [browser, address] = [this.path("browser"), this.path("address")];
    writeFileSync(browser, `#!/bin/sh\necho "$1" > '${address}.new' && mv '${address}.new' '${address}'\n`, {
      mode: 0o755,
    });
    this.server = spawn(REGENT, [], {
      cwd: "/",
      env: { ...this.env, DISPLAY: ":0", BROWSER: browser },
      stdio: "ignore",
    });
    await until(() => existsSync(address));
    this.lab = readFileSync(address, "utf8").trim();
    [this.url, this.secret] = this.lab.split("#/key/");
    await this.enter();
  }

  /** Goes in by the link that has the secret. */
  async enter() {
    await this.page.goto(this.lab);
    await this.heading("Open a mod").waitFor();
  }

  /** With no warning, as a crash would. */
  async stop() {
    if (this.server?.kill("SIGKILL")) await once(this.server, "exit");
  }

  path(...names) {
    return join(this.folder, ...names);
  }

  /** A copy that can be written to. */
  copy(source, name) {
    const path = this.path(name);
    cpSync(source, path, { recursive: true });
    const inner = statSync(path).isFile() ? [] : readdirSync(path, { recursive: true });
    for (const name of ["", ...inner]) chmodSync(join(path, name), 0o755);
    return path;
  }

  regent(...flags) {
    return execFileSync(REGENT, flags, {
      cwd: this.folder,
      env: this.env,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe"],
    });
  }

  /** Runs a line as it was shown, in a shell. Status 1 is an answer too. */
  shell(line) {
    const { stdout, stderr, status } = spawnSync("sh", ["-c", `regent() { "$0" "$@"; }; ${line}`, REGENT], {
      cwd: this.folder,
      env: this.env,
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
    assert.ok(status <= 1, stderr);
    return stdout;
  }

  /** Asks the server as a bot would. */
  async api(route, body) {
    const response = await fetch(`${this.url}api/${route}`, {
      headers: { "X-Regent-Secret": this.secret },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    assert.ok(response.ok, `${route}: ${await response.clone().text()}`);
    return response.json();
  }

  heading(name) {
    return this.page.getByRole("heading", { name, exact: typeof name === "string" });
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: typeof name === "string" });
  }

  /** The children of such elements that cover one another or spill out, at the narrowest and the widest window. */
  async overlaps(selector) {
    const faults = (parents) =>
      parents.flatMap((parent) => {
        const boxes = [...parent.children].map((child) => child.getBoundingClientRect());
        const meet = (a, b) =>
          a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
        const isCovered = boxes.some((box, place) => boxes.slice(0, place).some((other) => meet(box, other)));
        return isCovered || parent.scrollWidth > parent.clientWidth + 1 ? parent.textContent : [];
      });
    const found = [];
    for (const width of [1920, 960]) {
      await this.page.setViewportSize({ width, height: 860 });
      found.push(...(await this.page.locator(selector).evaluateAll(faults)));
    }
    return found;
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

// What a modder does in the lab, by its pages alone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export class Modder {
  #commands = 0;

  /** @param {import("./site.js").Site} site */
  constructor(site) {
    this.site = site;
    this.page = site.page;
  }

  async open(path, base = "") {
    await this.page.getByLabel("Mod", { exact: true }).fill(path);
    await this.page.getByLabel("The game under it").fill(base);
    await this.site.button("Open").click();
    await this.site.heading("What Regent read").waitFor();
    this.id = this.page.url().split("/").at(-1);
  }

  /** Goes to a job's form by the links. */
  async turnTo(topic, tab) {
    await this.site.visit(`mod/${this.id}`);
    await this.site.heading("What Regent read").waitFor();
    await this.page.getByRole("navigation", { name: "This mod" }).getByRole("link", { name: topic }).click();
    await this.page.getByRole("heading", { name: topic, level: 1 }).waitFor();
    if (!tab) return;
    await this.site.link(tab).click();
    await this.page.locator(".tabs [aria-current]", { hasText: tab }).waitFor();
  }

  /** Types in boxes and chooses from lists, by their labels. A list is given a value, or an option's place. */
  async fill(values) {
    for (const details of await this.page.locator("form details:not([open]) > summary").all()) await details.click();
    for (const [label, value] of Object.entries(values)) {
      const list = this.page.getByRole("combobox", { name: label, exact: true });
      if (await list.count()) await list.selectOption(typeof value === "number" ? { index: value } : value);
      else await this.page.getByLabel(label, { exact: true }).fill(String(value));
    }
  }

  /** Searches for a record, and takes it. */
  async find(label, type) {
    await this.page.getByLabel(label).fill(type);
    await this.page.getByTitle(type, { exact: true }).click();
  }

  /** Returns the job. The bar asks the same route for the list of them. */
  async start(action) {
    const isStart = (response) => response.url().endsWith("/lab/jobs") && response.request().method() === "POST";
    const [response] = await Promise.all([this.page.waitForResponse(isStart), this.site.button(action).click()]);
    assert.ok(response.ok(), await response.text());
    return response.json();
  }

  /** Waits for the page of the result, and returns the result. */
  async result() {
    await this.page.locator("a[download='result.json'], [role=status] .notice").first().waitFor();
    assert.deepEqual(await this.page.locator("[role=status] .notice").allTextContents(), []);
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.site.link("result.json").click()]);
    return JSON.parse(readFileSync(await download.path(), "utf8"));
  }

  /** The result of the command that the page shows, which plays its own games in a folder of its own. */
  async resultOfCommand() {
    const line = await this.page.locator(".command code").textContent();
    const out = `command-${++this.#commands}`;
    this.site.shell(`${line} --out ${out}`);
    return JSON.parse(readFileSync(this.site.path(out, "result.json"), "utf8"));
  }

  /** The job's page must answer with a sentence and a chart, and as the command line does. */
  async checkAnswer() {
    const result = await this.result();
    assert.match(await this.page.getByRole("heading", { level: 1 }).textContent(), /\w+ \w+/);
    await this.page.locator("figure svg").first().waitFor();
    assert.deepEqual(result, await this.resultOfCommand());
  }
}

// The jobs that are running or waiting, which every page shows in its bar.

import { api, hasSecret, poll } from "../lib/api.js";
import { h, meter, show } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { counted, duration, figure } from "../lib/words.js";

const POLL_MS = 2000;

/** @type {Record<string, string>} */
const STATES = {
  waiting: "Waiting for the jobs before it",
  done: "Done",
  failed: "Failed",
  stopped: "Stopped. Its games are kept",
  interrupted: "Regent ended before it did. Its games are kept",
};

/** @param {Job} job */
export const isActive = ({ state }) => state === "waiting" || state === "running";

/** @param {Job} job */
export const jobMeter = ({ played, most, batch }) =>
  most ? meter(played, most, "science") : meter(batch.played, batch.games, "science");

/** How far it has come, in words. @param {Job} job */
export function standing({ state, stopping, played, most, batch, may_end_early, seconds_left }) {
  if (state !== "running") return STATES[state];
  if (stopping) return "Stopping once the games in play have ended";
  if (batch.games === 0) return "Reading the rules";
  const games = most
    ? `${figure(played)} of ${may_end_early ? "at most " : ""}${counted(most, "game")}`
    : `${counted(played, "game")} played`;
  if (seconds_left === null) return games;
  return `${games}, ${most && may_end_early ? "at most" : "about"} ${duration(seconds_left)} left${most ? "" : " in this batch"}`;
}

/** The asking also tells a server that nobody can see that a page is still open. @param {HTMLElement} holder */
export function followJobs(holder) {
  const link = h("a.working");
  /** @type {Job[]} */
  let active = [];
  holder.append(link);
  poll(POLL_MS, null, async () => {
    /** @type {Job[]} */
    const jobs = hasSecret() ? await api("lab/jobs").catch(() => []) : [];
    const ended = jobs.filter((job) => !isActive(job) && active.some(({ id }) => id === job.id));
    if (!/^#\/(progress|run|explore)/.test(location.hash)) {
      for (const { name, state } of ended) toast(`${name}: ${STATES[state]}`, state === "failed" ? "bad" : "good");
    }
    active = jobs.filter(isActive);
    const job = active.find(({ state }) => state === "running") ?? active[0];
    link.hidden = !job;
    if (!job) return;
    link.setAttribute("href", `#/progress/${job.id}`);
    link.title = standing(job);
    show(link, h("small", job.name, active.length > 1 && `, and ${active.length - 1} waiting`), jobMeter(job));
  });
}

// Requests to the server.

import { keep, recall } from "./storage.js";
import { capitalised } from "./words.js";

/** The server's own words for why it would not do something. */
class Refused extends Error {
  name = "Refused";
}

export const NO_SECRET =
  "To open mods, start jobs and apply patches, go in by the second link that Regent gave as it started.";
export const NO_SERVER = "The server does not answer. Is Regent still running?";

/** @param {string} secret */
export const keepSecret = (secret) => keep("secret", secret);

export const hasSecret = () => recall("secret", "") !== "";

/** @param {string} path @param {unknown} [body] With one, the request is a POST. A file goes as it is. */
export async function request(path, body) {
  const isOfLab = /^lab\b/.test(path);
  const secret = recall("secret", "");
  const response = await fetch(`/api/${path}`, {
    headers: isOfLab ? { "X-Regent-Secret": secret } : {},
    ...(body !== undefined && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) }),
  }).catch(() => {
    throw new Refused(NO_SERVER);
  });
  if (response.ok) return response;
  if (isOfLab && response.status === 403) {
    // It was that of an earlier launch.
    if (secret === recall("secret", "")) keepSecret("");
    throw new Refused(NO_SECRET);
  }
  const { error } = await response.json().catch(() => ({ error: response.statusText }));
  throw new Refused(capitalised(error));
}

/** @template T @param {string} path @param {unknown} [body] @returns {Promise<T>} */
export async function api(path, body) {
  return (await request(path, body)).json();
}

/** @param {Record<string, unknown>} parameters */
export const query = (parameters) =>
  new URLSearchParams(Object.entries(parameters).map(([name, value]) => [name, String(value)]));

/** Calls `look` now, and again after each pause, until it returns false or the signal comes. @param {number} pause @param {AbortSignal | null} signal @param {() => Promise<unknown>} look */
export async function poll(pause, signal, look) {
  while (!signal?.aborted && (await look()) !== false) await new Promise((resolve) => setTimeout(resolve, pause));
}

// Requests to the server.

import { capitalised } from "./words.js";

/** The server's own words for why it would not do something. */
class Refused extends Error {
  name = "Refused";
}

/** @param {string} path @param {unknown} [body] With one, the request is a POST. */
export async function request(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, body === undefined ? {} : post).catch(() => {
    throw new Refused("The server does not answer. Is regent serve still running?");
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({ error: response.statusText }));
  throw new Refused(capitalised(error));
}

/** @template T @param {string} path @param {unknown} [body] @returns {Promise<T>} */
export async function api(path, body) {
  return (await request(path, body)).json();
}

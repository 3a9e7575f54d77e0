// The rules in hand, and their files changing on the disk.

import { NO_SERVER, api, hasSecret, poll } from "./api.js";
import { toast } from "./notices.js";
import { keep, recall } from "./storage.js";

const POLL_MS = 1500;

/** Asking the lab also opens a recent mod again after a restart. @param {string} id @returns {Promise<number>} */
const versionOf = (id) => api(hasSecret() && id.startsWith("mod-") ? `lab/mods/${id}/version` : `rules/${id}/version`);

/** @param {string} id */
export const takeInHand = (id) => keep("rules", id);

/**
 * Those on offer, and the ones that an address means: the named, or else the last that were used.
 * @param {string} [named]
 */
export async function rulesInHand(named) {
  const wanted = named || recall("rules", "");
  /** @returns {Promise<{ id: string, name: string }[]>} */
  const list = () => api("rules");
  let all = await list();
  if (wanted.startsWith("mod-") && !all.some(({ id }) => id === wanted)) all = await versionOf(wanted).then(list, list);
  const isOpen = all.some(({ id }) => id === wanted);
  // Rules that the command line named come before a built-in that was last looked at.
  const yields = all[0].id === "given" && !wanted.startsWith("mod-");
  return { all, id: named || (isOpen && !yields ? wanted : all[0].id), isChosen: isOpen || all[0].id === "given" };
}

/** Calls `changed` once the files have changed, have broken, or have been mended. @param {string} id @param {AbortSignal} signal @param {() => unknown} changed */
export async function followFiles(id, signal, changed) {
  const look = () => versionOf(id).catch((error) => error.message);
  const first = await look();
  poll(POLL_MS, signal, async () => {
    const now = await look();
    if (now === first || now === NO_SERVER || signal.aborted) return true;
    if (typeof now === "number") toast("The files have changed, and have been read again");
    changed();
    return false;
  });
}

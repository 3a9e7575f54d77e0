// A patch, with the words that change marked in each line.

import { h } from "./dom.js";
import { diffLibrary } from "./libraries.js";
import { counted } from "./words.js";

/** More are drawn on request, since a large mod's patch has thousands. */
const FIRST_HUNKS = 6;

/** The files of which a patch says that no diff can hold them. @param {string} patch */
export const undiffable = (patch) => [...patch.matchAll(/^# (.+) is (?:binary|UTF-16),/gm)].map((match) => match[1]);

/** @param {typeof import("diff")} Diff @param {import("diff").StructuredPatchHunk} hunk */
function hunkRows(Diff, { lines: all, oldStart, newStart }) {
  const lines = all.filter((line) => !line.startsWith("\\")).map((line) => line.replace(/\r$/, ""));
  /** The line that takes this one's place, or whose place it takes, if as many go as come. @param {number} at */
  const partner = (at) => {
    let [first, end] = [at, at];
    while (first > 0 && lines[first - 1][0] !== " ") first--;
    while (end < lines.length && lines[end][0] !== " ") end++;
    const gone = lines.slice(first, end).filter((line) => line[0] === "-").length;
    return 2 * gone === end - first ? lines[lines[at][0] === "-" ? at + gone : at - gone] : undefined;
  };
  let [before, after] = [oldStart, newStart];
  return lines.map((line, at) => {
    const [mark, text] = [line[0], line.slice(1)];
    const other = mark === " " ? undefined : partner(at);
    const parts =
      other === undefined ? [] : Diff.diffWordsWithSpace(other.slice(1), text).filter((part) => !part.removed);
    const content = parts.length ? parts.map(({ value, added }) => (added ? h("mark", value) : value)) : text;
    const number = mark === "-" ? before : after;
    if (mark !== "+") before++;
    if (mark !== "-") after++;
    return h(
      `div.${{ "-": "gone", "+": "new" }[mark] ?? "same"}`,
      h("span", number),
      h("span", mark),
      h("code", content),
    );
  });
}

/** @param {string} patch */
export async function diffView(patch) {
  const Diff = await diffLibrary();
  const file = (/** @type {import("diff").StructuredPatch} */ { newFileName, hunks }) => {
    const drawn = (/** @type {typeof hunks} */ some) => some.map((hunk) => h("div.hunk", hunkRows(Diff, hunk)));
    const rest = hunks.slice(FIRST_HUNKS);
    const more = h(
      "button.plain",
      { onclick: () => more.replaceWith(...drawn(rest)) },
      `Show ${counted(rest.length, "more change")}`,
    );
    return h(
      "div.diff",
      h("header", h("code", newFileName?.replace(/^b\//, ""))),
      drawn(hunks.slice(0, FIRST_HUNKS)),
      rest.length > 0 && more,
    );
  };
  return [
    undiffable(patch).map((name) => h("p.muted", h("code", name), " is not plain text, so it has no diff.")),
    Diff.parsePatch(patch)
      .filter(({ hunks }) => hunks.length > 0)
      .map(file),
  ];
}

// The notice on a page whose subject was renamed or removed while it was open.

import { find, instantiate } from "./site.js";
import { currentID, members, tree } from "./tree.js";

/** @type {import("./tree.js").Component[]} The catalog when it last had this page's component. */
let before = [];

export function sayGone() {
  if (!document.querySelector(".gone")) find("main", HTMLElement).prepend(instantiate("#_gone"));
}

/** Call before and after the tree is refreshed. */
export async function nameSuccessors() {
  const now = members(tree()?.shelf);
  if (now.some(({ id }) => id === currentID)) before = now;
  const old = before.find(({ id }) => id === currentID);
  const line = document.querySelector(".successors");
  if (old && line) (await import("./successors.js")).listSuccessors(line, old, before, now);
}

// The notice on a page whose subject was renamed or removed while it was open.

import { element, find, instantiate } from "./site.js";
import { componentAddress, currentID, members, tree } from "./tree.js";

/** @typedef {import("./tree.js").Component} Component */

/** A rename makes one or two new components. More than this many is a branch switch, and no clue. */
const MOST_SUCCESSORS = 3;

/** @type {Component[]} The catalog when it last had this page's component. */
let before = [];

export function sayGone() {
  if (!document.querySelector(".gone")) find("main", HTMLElement).prepend(instantiate("#_gone"));
}

/** Call before and after the tree is refreshed. */
export function nameSuccessors() {
  const now = members(tree()?.shelf);
  if (now.some(({ id }) => id === currentID)) before = now;
  const old = before.find(({ id }) => id === currentID);
  const line = document.querySelector(".successors");
  if (!old || !line) return;
  const oldIDs = new Set(before.map(({ id }) => id));
  const newcomers = now.filter(({ id }) => !oldIDs.has(id));
  // The surest guess comes first: only its id changed; it is in the same file; the file was renamed too, and the
  // stories were not.
  const found = /** @type {const} */ (["name", "file", "stories"])
    .map((clue) => newcomers.filter((each) => String(each[clue]) === String(old[clue])))
    .find(({ length }) => length > 0 && length <= MOST_SUCCESSORS);
  const links = (found ?? []).map(({ id, name }) => element("a", { href: componentAddress(id) }, name));
  find("span", HTMLElement, line).replaceChildren(...links);
  line.toggleAttribute("hidden", links.length === 0);
}

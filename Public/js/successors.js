// Names the components that may be what a page's subject was renamed to. It is loaded only when one is gone.

import { element, find } from "./site.js";
import { componentAddress } from "./tree.js";

/** @typedef {import("./tree.js").Component} Component */

/** A rename makes one or two new components. More than this many is a branch switch, and no clue. */
const MOST_SUCCESSORS = 3;

/**
 * @param {Element} line
 * @param {Component} old
 * @param {Component[]} before
 * @param {Component[]} now
 */
export function listSuccessors(line, old, before, now) {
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

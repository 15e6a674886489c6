// "Follow my edits". The switch is shared, but only the tab last used moves, or all ten would show one component.

import { find } from "./site.js";
import { stored } from "./storage.js";
import { componentAddress, currentID, members, tree } from "./tree.js";

const isOn = stored("localStorage", "follow", false);
const follower = stored("localStorage", "follower", 0);
const tab = Math.random();
const control = find("#_follow", HTMLElement);

export function startFollowing() {
  const show = () => control.setAttribute("aria-checked", String(isOn.get()));
  const claim = () => document.hidden || follower.set(tab);
  control.addEventListener("click", () => {
    isOn.set(!isOn.get());
    claim();
    show();
  });
  for (const type of ["focus", "pageshow", "visibilitychange"]) addEventListener(type, claim);
  addEventListener("pagehide", () => follower.get() === tab && follower.set(0));
  follower.watch(() => follower.get() || claim());
  isOn.watch(show);
  claim();
  show();
}

/**
 * @param {string} id The component that was just saved.
 * @param {string[]} changed All that the save changed.
 */
export function follow(id, changed) {
  if (!isOn.get() || follower.get() !== tab || id === currentID || document.querySelector("dialog[open]")) return;
  const all = members(tree()?.shelf);
  const [shownFile, savedFile] = [currentID, id].map((wanted) => all.find((each) => each.id === wanted)?.file);
  // Of several components in one file, the one on show is the likeliest to be the one in hand.
  if (shownFile && shownFile === savedFile && changed.includes(currentID)) return;
  location.assign(componentAddress(id));
}

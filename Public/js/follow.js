// "Follow my edits". The switch is shared, but only the tab last used moves, or all ten would show one component.

import { find } from "./site.js";
import { stored } from "./storage.js";
import { componentAddress, currentID } from "./tree.js";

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

/** @param {string} id The component that was just saved. */
export function follow(id) {
  const isWanted = isOn.get() && follower.get() === tab && id !== currentID;
  if (isWanted && !document.querySelector("dialog[open]")) location.assign(componentAddress(id));
}

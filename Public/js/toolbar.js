import { AXES, choice, choose, titleOf } from "./choice.js";
import { sectionInView } from "./contents.js";
import { showVariants } from "./variants.js";

/** Makes every control show the choice, also one that was made on a page with other variants. */
export function showChoice() {
  for (const control of document.querySelectorAll("[data-setting]")) {
    const name = control.getAttribute("data-setting") ?? "";
    const value = choice[name] ?? "";
    if (name === "versus") control.toggleAttribute("hidden", choice.view !== "compare");
    else if (value) control.removeAttribute("hidden");
    control.toggleAttribute("data-idle", choice.view === "all" && AXES.includes(name));
    for (const button of control.querySelectorAll("button")) button.ariaPressed = String(button.value === value);
    const select = control.querySelector("select");
    if (!select) continue;
    if (![...select.options].some((option) => option.value === value)) {
      select.add(new Option(`${titleOf(name, value.replace(/^\w+:/, ""))} (none here)`, value));
    }
    if (select.value !== value) select.value = value;
    control.toggleAttribute("data-set", value !== "");
  }
}

/** @param {HTMLElement} control A button or a menu of the toolbar. */
export function chooseFrom(control) {
  const name = control.closest("[data-setting]")?.getAttribute("data-setting");
  if (!name || !(control instanceof HTMLButtonElement || control instanceof HTMLSelectElement)) return;
  // Stories change height, and the one being read should stay where it is.
  const held = control.closest(".story") ?? (scrollY > 0 ? sectionInView() : undefined);
  const before = held?.getBoundingClientRect();
  choose(name, control.value);
  // A grid of all variants would look the same after the click, so the view goes back to one variant.
  if (choice.view === "all" && AXES.includes(name)) choose("view", "");
  showChoice();
  showVariants(document);
  document.dispatchEvent(new Event("storyshelf:chosen"));
  if (!held || !before) return;
  const after = held.getBoundingClientRect();
  scrollBy(0, after.top - (before.top < 0 ? (before.top * after.height) / before.height : before.top));
}

/**
 * Presses the next button of a switch, if the page has that switch.
 * @param {string} name
 */
export function cycle(name) {
  const buttons = [...(document.querySelector(`main [data-setting=${name}]:not([hidden])`)?.children ?? [])];
  const next = buttons[(buttons.findIndex((button) => button.ariaPressed === "true") + 1) % buttons.length];
  if (next instanceof HTMLElement) chooseFrom(next);
}

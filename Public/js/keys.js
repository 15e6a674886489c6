import { nextTheme } from "./appearance.js";
import { sectionInView } from "./contents.js";
import { filtered } from "./filters.js";
import { openSearch } from "./search.js";
import { showMenu } from "./sidebar.js";
import { find } from "./site.js";
import { componentAddress, currentID, decoded, members, storyAddress, tree } from "./tree.js";

const sidebar = find("#_sidebar", HTMLElement);
const showKeys = () => find("#_keys", HTMLDialogElement).showModal();

/** @type {Record<string, (() => void) | undefined>} */
const PLAIN_KEYS = { "/": openSearch, "?": showKeys };

/**
 * Shortcuts go by the physical key, since on a Mac Option changes the letter.
 * @type {Record<string, (() => void) | undefined>}
 */
const ALT_KEYS = {
  ArrowUp: () => stepComponent(-1),
  ArrowDown: () => stepComponent(1),
  ArrowLeft: () => stepStory(-1),
  ArrowRight: () => stepStory(1),
  KeyS: focusSidebar,
  KeyT: nextTheme,
};

export function startKeys() {
  find("#_show-keys", HTMLElement).addEventListener("click", showKeys);
  document.addEventListener("keydown", (event) => {
    const action = event.isComposing || event.defaultPrevented ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  for (const dialog of document.querySelectorAll("#_keys, #_palette")) {
    // A press on the backdrop counts as one on the dialog, whose content covers all the rest of it.
    dialog.addEventListener("mousedown", ({ target }) => target instanceof HTMLDialogElement && target.close());
  }
}

/** @param {KeyboardEvent} event */
function actionFor({ key, code, altKey, ctrlKey, metaKey, shiftKey, target }) {
  if (metaKey || ctrlKey) return key.toLowerCase() === "k" && !altKey && !shiftKey ? openSearch : undefined;
  if (!(target instanceof HTMLElement) || document.querySelector("dialog[open]")) return;
  if (key === "Escape" && find("#_menu", HTMLElement).ariaExpanded === "true") return closeMenu;
  if (target.matches('input:not([type="checkbox"], [type="radio"]), select, textarea')) return;
  if (altKey) return shiftKey ? undefined : ALT_KEYS[code];
  if (key.startsWith("Arrow") && sidebar.contains(target)) return () => moveInSidebar(key, target);
  return PLAIN_KEYS[key];
}

/** @param {number} step */
function neighbour(step) {
  const shelf = tree()?.shelf;
  const all = members(shelf && filtered(shelf));
  const index = all.findIndex(({ id }) => id === currentID);
  return index < 0 ? all.at(step > 0 ? 0 : -1) : all[index + step];
}

/** @param {number} step */
function stepComponent(step) {
  const next = neighbour(step);
  if (next) location.assign(componentAddress(next.id));
}

/** @param {number} step Past either end of a component, it goes on into the one beside it. */
function stepStory(step) {
  const stories = members(tree()?.shelf).find(({ id }) => id === currentID)?.stories ?? [];
  const story = stories[indexInHand(stories.map(([anchor]) => anchor)) + step];
  if (story) return location.assign(storyAddress(story[0]));
  const next = neighbour(step);
  if (next) location.assign(componentAddress(next.id, next.stories.at(step > 0 ? 0 : -1)?.[0]));
}

/**
 * The story that the address names while it is in the window, or else the one that the reader has scrolled to.
 * @param {string[]} anchors
 * @returns {number} -1 above the first, and their count below the last.
 */
function indexInHand(anchors) {
  const named = decoded(location.hash.slice(1));
  const box = document.getElementById(named)?.getBoundingClientRect();
  if (anchors.includes(named) && box && box.bottom > 0 && box.top < innerHeight) return anchors.indexOf(named);
  if (scrollY === 0) return -1;
  const index = anchors.indexOf(sectionInView()?.closest("section")?.id ?? "");
  return index < 0 ? anchors.length : index;
}

function focusSidebar() {
  if (sidebar.offsetWidth === 0) showMenu(true);
  const row = sidebar.querySelector('[aria-current="page"]') ?? sidebar.querySelector("a");
  if (row instanceof HTMLElement) row.focus();
}

function closeMenu() {
  showMenu(false);
  find("#_menu", HTMLElement).focus();
}

/**
 * @param {string} key
 * @param {HTMLElement} row
 */
function moveInSidebar(key, row) {
  if (row.ariaExpanded === String(key === "ArrowLeft") && /Left|Right/.test(key)) return row.click();
  const rows = [...sidebar.querySelectorAll("li > :first-child")];
  const next =
    key === "ArrowLeft"
      ? row.closest("ul")?.closest("li")?.firstElementChild
      : rows[rows.indexOf(row.parentElement?.firstElementChild ?? row) + (key === "ArrowUp" ? -1 : 1)];
  if (next instanceof HTMLElement) next.focus();
}

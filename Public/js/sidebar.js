import { drawFilters, filtered, isFiltered, startFilters } from "./filters.js";
import { morphChildren } from "./morph.js";
import { address, element, find } from "./site.js";
import { stored } from "./storage.js";
import { componentAddress, currentID, decoded, here, members, refreshTree, storyAddress, tree } from "./tree.js";

/** @typedef {import("./tree.js").Group} Group */

/** A tree that fits a screen starts unfolded. */
const SMALL_TREE = 24;
/** A long list is cut into runs of a few screens, and the browser lays out only those in view. */
const RUN_LENGTH = 100;

const sidebar = find("#_sidebar", HTMLElement);
const menu = find("#_menu", HTMLElement);
/** Whether each group that the reader has toggled or visited is open, by its address. */
const folds = stored("sessionStorage", "folds", /** @type {Record<string, boolean>} */ ({}));
/** Where the tree was left, and how far down the window the link was that the reader followed. */
const place = stored("sessionStorage", "sidebar-place", { scroll: 0, href: "", top: 0 });
let followed = { href: "", top: 0 };
let hasShownCurrent = false;
/** How many components differ from git's base, and a word for each. */
let changes = { count: 0, components: /** @type {Map<string, string>} */ (new Map()) };

export function startSidebar() {
  menu.addEventListener("click", () => showMenu(menu.ariaExpanded !== "true"));
  sidebar.addEventListener("click", ({ target }) => {
    const row = target instanceof Element && target.closest("a, [data-group]");
    if (row instanceof HTMLAnchorElement) {
      followed = { href: row.href, top: row.getBoundingClientRect().top };
      showMenu(false);
    } else if (row instanceof HTMLElement) {
      folds.set({ ...folds.get(), [row.dataset.group ?? ""]: row.ariaExpanded !== "true" });
      draw();
    }
  });
  sidebar.addEventListener("mouseover", ({ target }) => {
    if (target instanceof HTMLSpanElement && target.scrollWidth > target.clientWidth) target.title = target.innerText;
  });
  addEventListener("pagehide", () => place.set({ scroll: sidebar.scrollTop, ...followed }));
  addEventListener("hashchange", draw);
  startFilters(drawWithFilters);
  drawWithFilters();
  // Until the first scan ends there is no tree to fetch. After a failure, the next connection fetches it.
  if (!document.querySelector(".page-scanning")) refreshSidebar().catch(() => {});
}

export async function refreshSidebar() {
  if (await refreshTree()) drawWithFilters();
}

/** @param {typeof changes} marks */
export function markSidebar(marks) {
  if (marks.count === 0 && changes.count === 0) return;
  changes = marks;
  draw();
}

/** @param {boolean} isOpen Whether the sidebar covers the page, on a screen with no room beside it. */
export function showMenu(isOpen) {
  menu.ariaExpanded = String(isOpen);
  if (isOpen) revealCurrent();
}

function drawWithFilters() {
  drawFilters();
  const shelf = tree()?.shelf;
  const trail = shelf && !hasShownCurrent ? trailToHere(shelf) : null;
  if (trail) folds.set({ ...folds.get(), ...Object.fromEntries(trail.map((url) => [url, true])) });
  draw();
  if (!shelf || hasShownCurrent) return;
  // The tab's copy of the tree may be older than this page's component.
  hasShownCurrent = Boolean(trail) || !currentID;
  const { scroll, href, top } = place.get();
  sidebar.scrollTop = scroll;
  // The last page's stories have folded away, and the link should stay under the pointer all the same.
  const link = href === here && sidebar.querySelector('[aria-current="page"]');
  if (link) sidebar.scrollTop += link.getBoundingClientRect().top - top;
  revealCurrent();
}

/**
 * The addresses of the groups that lead to this page.
 * @param {Group} group
 * @returns {string[] | null}
 */
function trailToHere(group) {
  if (address(group.url) === here || group.components.some(({ id }) => id === currentID)) return [group.url];
  const below = group.groups.map(trailToHere).find(Boolean);
  return below ? [group.url, ...below] : null;
}

function draw() {
  const data = tree();
  if (!data) return;
  const shelf = filtered(data.shelf);
  const isSmall = members(shelf).length <= SMALL_TREE;
  morphChildren(find("#_places", HTMLElement), element("ul", {}, ...data.places.map(linkRow)));
  morphChildren(find("#_guides ul", HTMLElement), element("ul", {}, ...data.guides.map(linkRow)));
  find("#_guides", HTMLElement).hidden = data.guides.length === 0;
  morphChildren(find("#_tree", HTMLElement), element("div", {}, ...branch(shelf, isSmall, true)));
  for (const run of sidebar.querySelectorAll(".run")) {
    if (run instanceof HTMLElement) run.style.setProperty("--rows", String(run.childElementCount));
  }
}

/**
 * The lists for what a group holds. Nothing is built below a closed group.
 * @param {Group} group
 * @param {boolean} isSmall
 * @param {boolean} isTrunk Whether the tree has not forked above it.
 * @returns {HTMLElement[]}
 */
function branch(group, isSmall, isTrunk) {
  const isOnly = isTrunk && group.groups.length === 1;
  const groups = group.groups.map((each) => {
    const isOpen = folds.get()[each.url] ?? (isSmall || isOnly);
    const change = !isOpen && members(each).some(({ id }) => changes.components.has(id)) ? "changed" : null;
    const fold = { type: "button", "data-group": each.url, "aria-expanded": String(isOpen), "data-change": change };
    const count = String(members(each).length);
    const label = `${count}${isFiltered() ? " matching" : ""} in ${each.name}: open its gallery`;
    return element(
      "li",
      { id: `_${each.url}` },
      element("button", fold, element("span", {}, each.name)),
      element("a", { ...linkTo(address(each.url)), class: "count", title: label, "aria-label": label }, count),
      ...(isOpen ? branch(each, isSmall, isOnly) : []),
    );
  });
  const lists = groups.length ? [element("ul", {}, ...groups)] : [];
  for (let start = 0; start < group.components.length; start += RUN_LENGTH) {
    const run = group.components.slice(start, start + RUN_LENGTH);
    const isLazy = group.components.length > RUN_LENGTH && !run.some(({ id }) => id === currentID);
    lists.push(element("ul", { class: isLazy ? "run" : null }, ...run.map(componentRow)));
  }
  return lists;
}

/** @param {import("./tree.js").Component} component */
function componentRow({ id, name, stories, pictured }) {
  const change = changes.components.get(id) ?? null;
  const link = { href: componentAddress(id), "aria-current": id === currentID ? "page" : null, "data-change": change };
  const label = element("a", { ...link, class: pictured ? "leaf pictured" : "leaf" }, element("span", {}, name));
  const row = element("li", { id: `_components/${id}` }, label);
  if (id !== currentID) return row;
  const list = element("ul", { class: "stories" });
  for (const [anchor, title] of stories) {
    const state = anchor === decoded(location.hash.slice(1)) ? "location" : null;
    const story = { href: storyAddress(anchor), "aria-current": state };
    list.append(element("li", {}, element("a", story, element("span", {}, title))));
  }
  row.append(list);
  return row;
}

/** @param {import("./tree.js").Link} link */
function linkRow({ name, url, count }) {
  const shown = url === "changes/" && changes.count ? String(changes.count) : count;
  const badge = shown ? [" ", element("span", { class: "count" }, shown)] : [];
  return element("li", {}, element("a", linkTo(address(url)), element("span", {}, name), ...badge));
}

/** @param {string} href */
function linkTo(href) {
  const hasSubpages = ["tokens/", "contracts/"].some((section) => href.startsWith(address(section)));
  return { href, "aria-current": href === here || (hasSubpages && here.startsWith(href)) ? "page" : null };
}

function revealCurrent() {
  const link = sidebar.querySelector('#_tree [aria-current="page"]')?.getBoundingClientRect();
  const frame = sidebar.getBoundingClientRect();
  if (!link || (link.top >= frame.top && link.bottom <= frame.bottom)) return;
  sidebar.scrollTop += link.top - frame.top - frame.height / 2;
}

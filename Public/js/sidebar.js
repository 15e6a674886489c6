import { morphChildren } from "./morph.js";
import { fetchFragment, find } from "./site.js";
import { stored } from "./storage.js";

const sidebar = find("#_sidebar", HTMLElement);
/** Whether each group that the reader has toggled is open, by its address. */
const folds = stored("sessionStorage", "folds", /** @type {Record<string, boolean>} */ ({}));
const scroll = stored("sessionStorage", "sidebar-scroll", 0);
let isLoaded = false;
let latestRequest = 0;

export function startSidebar() {
  const menu = find("#_menu", HTMLElement);
  menu.addEventListener("click", () => {
    menu.ariaExpanded = String(menu.ariaExpanded !== "true");
    revealCurrent();
  });
  sidebar.addEventListener("click", ({ target }) => {
    const group = target instanceof Element && target.closest("summary")?.parentElement;
    if (group instanceof HTMLDetailsElement) folds.set({ ...folds.get(), [group.dataset.url ?? ""]: !group.open });
  });
  sidebar.addEventListener("mouseover", ({ target }) => {
    if (target instanceof HTMLSpanElement && target.scrollWidth > target.clientWidth) target.title = target.innerText;
  });
  addEventListener("pagehide", () => scroll.set(sidebar.scrollTop));
  // Until the first scan ends there is no tree to fetch.
  if (!document.querySelector(".page-scanning")) refreshSidebar();
}

export async function refreshSidebar() {
  const request = ++latestRequest;
  const next = await fetchFragment("sidebar.html");
  if (!next || request !== latestRequest) return;
  const here = location.origin + location.pathname;
  const groups = [...next.querySelectorAll("details")];
  for (const group of groups) group.open = folds.get()[group.dataset.url ?? ""] ?? group.open;
  const link = [...next.querySelectorAll("a")].find(({ href }) => href === here);
  link?.setAttribute("aria-current", "page");
  for (const group of groups) group.open ||= Boolean(link && group.parentElement?.contains(link));
  morphChildren(sidebar, next);
  if (isLoaded) return;
  isLoaded = true;
  sidebar.scrollTop = scroll.get();
  revealCurrent();
}

/** @param {string} component An id. */
export function sidebarLink(component) {
  return document.getElementById(`_components/${encodeURIComponent(component)}/`)?.querySelector("a");
}

function revealCurrent() {
  const link = sidebar.querySelector("[aria-current]")?.getBoundingClientRect();
  const frame = sidebar.getBoundingClientRect();
  if (!link || (link.top >= frame.top && link.bottom <= frame.bottom)) return;
  sidebar.scrollTop += link.top - frame.top - frame.height / 2;
}

import { linkToEditor } from "./editor.js";
import { followEvents } from "./events.js";
import { morphChildren } from "./morph.js";
import { refreshSidebar, sidebarLink } from "./sidebar.js";
import { fetchFragment, find, instantiate } from "./site.js";
import { showVariants } from "./variants.js";

/** The sidebar lists the whole repository, so it waits for the page and takes a burst of saves as one. */
const SURROUNDINGS_DELAY_MS = 200;
const RETRY_MS = 1000;
/** A rename changes one or two components. More than this many is a branch switch, and no clue. */
const MOST_SUCCESSORS = 5;

const main = find("main", HTMLElement);
/** The components that changed since this page went away. */
let suspects = /** @type {string[]} */ ([]);

/** Keeps the page in step with the repository. */
export function startLiveUpdates() {
  const updateSurroundings = coalesced(refreshSurroundings, SURROUNDINGS_DELAY_MS);
  /** @type {string[]} */
  let changed = [];
  const updatePage = coalesced(async () => {
    const seen = changed;
    changed = [];
    await refreshPage();
    suspects = main.querySelector(".gone") ? [...new Set([...suspects, ...seen])] : [];
    updateSurroundings();
  }, 0);
  followEvents((components) => {
    changed = changed.concat(components);
    updatePage();
  });
}

/**
 * Runs `work` soon after each call, one run at a time so that an old answer never overtakes a new one.
 * @param {() => Promise<void>} work Is tried again if it fails.
 * @param {number} delay
 */
function coalesced(work, delay) {
  let [isWanted, isRunning] = [false, false];
  /** @param {number} time */
  const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    while (isWanted) {
      if (delay) await pause(delay);
      isWanted = false;
      await work().catch(() => {
        isWanted = true;
        return pause(RETRY_MS);
      });
    }
    isRunning = false;
  };
}

async function refreshPage() {
  const response = await fetch(location.href, { cache: "no-cache" });
  if (!response.ok && response.status !== 404) throw new Error(`The server answered ${response.status}`);
  const next = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!response.ok && !main.matches(".page-not-found, .page-scanning")) return sayGone();
  // Another version of the server has other styles and scripts.
  if (next.documentElement.dataset.themeVersion !== document.documentElement.dataset.themeVersion) {
    return location.reload();
  }
  main.querySelector(".gone")?.remove();
  const nextMain = find("main", HTMLElement, next);
  if (nextMain.dataset.stamp === main.dataset.stamp) return;
  showVariants(nextMain);
  linkToEditor(nextMain);
  morphChildren(main, nextMain);
  main.className = nextMain.className;
  main.dataset.stamp = nextMain.dataset.stamp;
  document.title = next.title;
  find("#_title", HTMLElement).textContent = find("#_title", HTMLElement, next).textContent;
}

function sayGone() {
  if (!main.querySelector(".gone")) main.prepend(instantiate("#_gone"));
}

async function refreshSurroundings() {
  const [alerts] = await Promise.all([fetchFragment("alerts.html"), refreshSidebar()]);
  if (alerts) morphChildren(find("#_alerts", HTMLElement), alerts);
  const successors = main.querySelector(".successors[hidden]");
  if (!successors || suspects.length > MOST_SUCCESSORS) return;
  const links = suspects.flatMap((id) => sidebarLink(id)?.cloneNode(true) ?? []);
  successors.append(...links);
  successors.toggleAttribute("hidden", links.length === 0);
}

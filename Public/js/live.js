import { followEvents } from "./events.js";
import { follow, startFollowing } from "./follow.js";
import { nameSuccessors, sayGone } from "./gone.js";
import { changedParts, highlight } from "./highlight.js";
import { morphChildren } from "./morph.js";
import { keepingPlace } from "./place.js";
import { refreshMarks, refreshRecording } from "./review.js";
import { refreshSidebar } from "./sidebar.js";
import { address, find, load, shownRef } from "./site.js";
import { stored } from "./storage.js";

/** The sidebar lists the whole repository, so it waits for the page and takes a burst of saves as one. */
const SURROUNDINGS_DELAY_MS = 200;
const RETRY_MS = 1000;

const main = find("main", HTMLElement);
const alerts = find("#_alerts", HTMLElement);
/** The text of the alert that the reader put away. Another error brings it back. */
const dismissed = stored("sessionStorage", "dismissed", "");
/** A branch has no saves, and those on a shared host are not the reader's. */
const mayFollow = !find("#_follow", HTMLElement).hidden;

/** Keeps the page in step with the repository. */
export function startLiveUpdates() {
  const updateSurroundings = coalesced(refreshSurroundings, SURROUNDINGS_DELAY_MS);
  const updatePage = coalesced(async () => {
    await refreshPage();
    updateSurroundings();
    // The server draws for a while on each request, and says whether there is more to do.
    if (main.querySelector("[data-pending]") && !document.hidden) updatePage();
  }, 0);
  const updateMarks = coalesced(refreshMarks, SURROUNDINGS_DELAY_MS);
  const updateRecording = coalesced(refreshRecording, 0);
  let boot = "";
  let latest = "";
  let shown = "";
  let isReviewStale = false;
  // A hidden tab catches up when it is next seen.
  function catchUp() {
    if (document.hidden) return;
    if (shown !== latest) document.dispatchEvent(new Event("storyshelf:revised"));
    const followsGit = shownRef !== "" || main.matches(".page-changes, .page-history");
    if (shown !== latest || (isReviewStale && followsGit) || main.querySelector("[data-pending]")) updatePage();
    if (isReviewStale) for (const update of [updateMarks, updateRecording]) update();
    shown = latest;
    isReviewStale = false;
  }
  if (mayFollow) startFollowing();
  document.addEventListener("visibilitychange", catchUp);
  alerts.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("button"))) return;
    dismissed.set(alerts.textContent ?? "");
    alerts.replaceChildren();
  });
  followEvents((news) => {
    if (news.type === "lost") {
      // A stream does not say why it failed. If the token has changed, any other request finds out.
      if (document.querySelector(".sign-out")) load("api/v1/progress").catch(() => {});
      return showConnection("lost", "Reconnecting");
    }
    boot = news.boot ?? boot;
    // Revision 0 means that the first scan is running. Its end comes as a change.
    if (!news.revision) return showConnection("scanning", "Scanning");
    showConnection("live", "Live");
    const previous = latest;
    latest = `${boot} ${news.revision}`;
    isReviewStale = true;
    catchUp();
    // A save that is made while the stream passes from one tab to another is told of in the next greeting.
    const isNewSave = news.type === "change" || (previous !== "" && previous !== latest);
    if (news.edited && isNewSave && mayFollow) follow(news.edited, news.components ?? []);
  });
}

/**
 * @param {string} state
 * @param {string} text
 */
function showConnection(state, text) {
  const indicator = find("#_connection", HTMLElement);
  if (indicator.dataset.state === state) return;
  indicator.dataset.state = state;
  indicator.textContent = text;
}

/**
 * Runs `work` soon after each call, one run at a time so that an old answer never overtakes a new one.
 * @param {() => Promise<void>} work Is tried again if it fails.
 * @param {number} delay
 */
function coalesced(work, delay) {
  let isWanted = false;
  let isRunning = false;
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
  if (response.status === 401) return location.reload();
  if (!response.ok && response.status !== 404) throw new Error(`The server answered ${response.status}`);
  const next = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!response.ok && !main.matches(".page-not-found, .page-scanning")) return keepingPlace(sayGone);
  const nextMain = find("main", HTMLElement, next);
  // Styles and scripts cannot be swapped in place.
  if (next.documentElement.dataset.themeVersion !== document.documentElement.dataset.themeVersion) {
    return location.reload();
  }
  refreshBrand(next);
  keepingPlace(() => refreshMain(nextMain));
}

/** @param {HTMLElement} nextMain */
function refreshMain(nextMain) {
  main.querySelector(".gone")?.remove();
  const changed = changedParts(nextMain);
  if (nextMain.dataset.stamp === main.dataset.stamp) return;
  morphChildren(main, nextMain);
  main.className = nextMain.className;
  main.dataset.stamp = nextMain.dataset.stamp;
  document.dispatchEvent(new Event("storyshelf:updated"));
  highlight(changed);
}

/** @param {Document} next */
function refreshBrand(next) {
  document.title = next.title;
  morphChildren(find(".brand", HTMLElement), find(".brand", HTMLElement, next));
  for (const selector of ["#_scenes-sheet", "#_accent", "#_icon"]) {
    const old = document.querySelector(selector);
    const wanted = next.querySelector(selector);
    if (old?.isEqualNode(wanted)) continue;
    old?.remove();
    if (wanted) document.head.append(wanted);
  }
}

async function refreshSurroundings() {
  await nameSuccessors();
  const [response] = await Promise.all([load("alerts.html"), refreshSidebar()]);
  await nameSuccessors();
  const { body } = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const link of body.querySelectorAll("a")) link.href = address(link.getAttribute("href") ?? "");
  if (body.textContent === dismissed.get()) body.replaceChildren();
  else dismissed.set("");
  morphChildren(alerts, body);
}

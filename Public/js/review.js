// Adds to every page what git and `--on-change` know: marks on what changed and on stale snapshots. This is fetched
// apart from the page, so that no page waits for git.

import { morphChildren } from "./morph.js";
import { keepingPlace } from "./place.js";
import { markSidebar } from "./sidebar.js";
import { address, element, find, load } from "./site.js";
import { currentID, decoded } from "./tree.js";

/**
 * @typedef {{count: number, components: Record<string, string>, stories: Record<string, string>,
 *   changedXibs: Record<string, string>}} Marks
 * @typedef {{date: string, subject: string}} Commit
 * @typedef {{path: string, source: string, commit: Commit | null, recordedFor: string | null}} Stale
 * @typedef {{state: string, components: string[], status: number | null, output: string | null}} Recording
 */

/** @type {{count: number, components: Map<string, string>, stories: Map<string, string>}} */
let marks = { count: 0, components: new Map(), stories: new Map() };
/**
 * The id of the xib, for each class that is marked only because its own xib changed.
 * @type {Map<string, string>}
 */
let changedXibs = new Map();
/** @type {Stale[]} */
let stale = [];
/**
 * The sketches whose snapshot is stale. Each is opened once, as it joins this set, so the reader may fold it again.
 */
const besideStale = new WeakSet();

/** @param {string} url */
const json = async (url) => (await load(url)).json();

export async function refreshMarks() {
  /** @type {[Marks, Stale[]]} */
  const [found, old] = await Promise.all([
    json("changes/marks.json"),
    document.querySelector(".page-component .canvas") && !document.querySelector(".gone")
      ? json(`changes/stale.json?component=${encodeURIComponent(currentID)}`).then(({ snapshots }) => snapshots)
      : [],
  ]);
  const components = new Map(Object.entries(found.components));
  const stories = new Map(Object.entries(found.stories));
  marks = { count: found.count, components, stories };
  changedXibs = new Map(Object.entries(found.changedXibs));
  stale = old;
  markSidebar(marks);
  // A mark or an opened sketch above the story being read must not move it.
  keepingPlace(markPage);
}

function markPage() {
  for (const tile of document.querySelectorAll("a.tile")) {
    const [, id = "", anchor] = /components\/([^/]+)\/(?:#(.*))?$/.exec(tile.getAttribute("href") ?? "") ?? [];
    const word = anchor ? marks.stories.get(`${decoded(id)}--${decoded(anchor)}`) : marks.components.get(decoded(id));
    setMark(tile, word ? element("span", { class: `mark ${word}` }, word) : null);
  }
  const word = marks.components.get(currentID);
  const changedID = changedXibs.get(currentID) ?? currentID;
  const href = address(`changes/#_${word === "failed" ? "failures" : `changed-${encodeURIComponent(changedID)}`}`);
  const facts = document.querySelector(".page-component .facts");
  if (facts)
    setMark(facts, word ? element("a", { class: `mark ${word}`, href, title: "See the changes" }, word) : null);
  const byPath = new Map(stale.map((each) => [each.path, each]));
  for (const caption of document.querySelectorAll("figure[data-path] figcaption")) {
    const found = byPath.get(caption.parentElement?.dataset.path ?? "");
    setMark(caption, found ? staleMark(found) : null);
  }
  for (const sketch of document.querySelectorAll(".folded-sketch:not(.comparison)")) {
    const figures = [...(sketch.closest(".card")?.querySelectorAll("figure[data-path]") ?? [])];
    const isStale = figures.some((figure) => byPath.has(figure.getAttribute("data-path") ?? ""));
    if (isStale === besideStale.has(sketch)) continue;
    if (isStale) besideStale.add(sketch);
    else besideStale.delete(sketch);
    sketch.toggleAttribute("open", isStale);
  }
}

/** @param {Stale} snapshot */
function staleMark({ path, source, commit, recordedFor }) {
  const when = commit
    ? `changed on ${commit.date.slice(0, 10)}: ${commit.subject}`
    : "was edited after this picture was recorded";
  const href = address(`history/?path=${encodeURIComponent(path)}`);
  if (recordedFor !== null) {
    const title = `The previews in ${source} were reordered since. Record the picture again.`;
    return element("a", { class: "mark failed", href, title }, `Recorded for “${recordedFor}”`);
  }
  return element("a", { class: "mark stale", href, title: `${source} ${when}` }, "Older than its source");
}

/**
 * @param {Element} parent
 * @param {HTMLElement | null} mark
 */
function setMark(parent, mark) {
  mark?.setAttribute("data-keep", "");
  const old = parent.querySelector(":scope > .mark");
  if (old?.isEqualNode(mark)) return;
  old?.remove();
  if (mark) parent.append(mark);
}

export async function refreshRecording() {
  /** @type {Recording} */
  const { state, components, status, output } = await json("api/v1/recording");
  const shown = element("div", {});
  if (state === "recording") {
    const more = components.length > 2 ? ` and ${components.length - 2} more` : "";
    shown.append(element("p", { class: "running" }, `Recording ${components.slice(0, 2).join(", ")}${more}`.trim()));
  } else if (state === "failed") {
    const words = output ?? "The server’s log has its output.";
    const summary = element("summary", {}, `Recording failed with status ${status}`);
    shown.append(element("details", {}, summary, element("pre", { tabindex: "0" }, words || "It printed nothing.")));
  }
  morphChildren(find("#_recording", HTMLElement), shown);
}

document.addEventListener("storyshelf:updated", markPage);

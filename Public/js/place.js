// The reader's place. A browser holds it through most updates, but not through one that takes away what was being
// read, as a half-typed save does. Then it is kept here until the repair.

import { READING_LINE } from "./contents.js";

const PARTS = "main :is(section[id]:not(:has(.tiles)), .tiles > [id])";
/** A window scrolls by whole pixels, so a place can be off by less than this though the reader has not moved. */
const ROUNDING = 2;

/** @typedef {{id: string, top: number, unfolded: boolean[]}} Place */

/** The place that an update took away, and where that left the window. @type {Place & {scroll: number} | undefined} */
let lost;
/** The place that the last update aimed at. Aiming at it again keeps rounding from adding up. @type {Place | undefined} */
let aimed;

/** @param {() => void} update Changes the page. */
export function keepingPlace(update) {
  // A reader who has scrolled since has chosen another place.
  if (lost && Math.abs(lost.scroll - scrollY) > 1) lost = undefined;
  const place = lost ?? presentPlace();
  if (place && place.id === aimed?.id && Math.abs(place.top - aimed.top) < ROUNDING) place.top = aimed.top;
  aimed = place;
  update();
  if (!place) return;
  const part = document.getElementById(place.id);
  if (lost && part) {
    for (const [index, fold] of folds(part).entries()) fold.open ||= place.unfolded[index];
  }
  // The browser may have held on to the end of the story above, where a sketch comes and goes.
  if (part && (lost || part.matches(".story"))) scrollBy(0, topOf(part) - place.top);
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  const isLost = !part || (isAtEnd && topOf(part) > place.top + 1);
  lost = isLost ? { ...place, scroll: scrollY } : undefined;
}

/** @returns {Place | undefined} */
function presentPlace() {
  if (scrollY === 0) return;
  const parts = [...document.querySelectorAll(PARTS)];
  const part =
    parts.find((each) => each.getBoundingClientRect().bottom > READING_LINE) ?? document.querySelector("main");
  return part ? { id: part.id, top: topOf(part), unfolded: folds(part).map(({ open }) => open) } : undefined;
}

/** @param {Element} part */
const topOf = (part) => part.getBoundingClientRect().top;

/** @param {Element} part */
const folds = (part) => [...part.querySelectorAll("details")];

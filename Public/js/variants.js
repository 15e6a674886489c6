// Shows, of each picture, the renderings that the reader's choice asks for.

import { AXES, choice, DEFAULTS, isAppearanceChosen, TEXT_SIZES, titleOf } from "./choice.js";

/** @typedef {import("./choice.js").Choice} Choice */

/** @param {ParentNode} scope */
export function showVariants(scope) {
  document.documentElement.dataset.background = choice.background;
  document.documentElement.dataset.view = choice.view;
  for (const canvas of scope.querySelectorAll(".canvas")) {
    const pictures = [...canvas.querySelectorAll(".picture")];
    const misses = pictures.map((picture) => showRenderings([...picture.children]));
    const note = canvas.querySelector(".fallback");
    if (note) note.textContent = describe(misses);
    const hasRows = Boolean(choice.view) && pictures.some((picture) => picture.childElementCount > 1);
    canvas.parentElement?.toggleAttribute("data-rows", hasRows);
  }
  // A storyboard's map shows each scene as its card does.
  for (const image of scope.querySelectorAll("[data-scene]")) {
    const card = `[data-story="${CSS.escape(image.getAttribute("data-scene") ?? "")}"]`;
    const source = scope.querySelector(`${card} [data-shown=""] img`)?.getAttribute("src");
    if (source && source !== image.getAttribute("href")) image.setAttribute("href", source);
  }
}

/**
 * @param {Element[]} figures The renderings of one picture.
 * @returns {string[]} What was asked for and not recorded.
 */
function showRenderings(figures) {
  if (choice.view === "all") {
    for (const figure of figures) figure.setAttribute("data-shown", "");
    return [];
  }
  const first = nearest(figures, choice);
  const misses = lacking(first, isAppearanceChosen() ? choice : { ...choice, appearance: "" });
  let second;
  if (choice.view === "compare" && figures.length > 1) {
    const [, axis, value] = /^(\w+):(.+)/.exec(choice.versus ?? "") ?? [];
    const others = figures.filter((figure) => figure !== first);
    const versus = axis ? { [axis]: value } : defaultVersus(first, others);
    const matching = others.filter((figure) => lacking(figure, versus).length === 0);
    second = nearest(matching.length ? matching : others, { ...axesOf(first), ...versus });
    if (!matching.length) misses.push(...lacking(first, versus));
  }
  for (const figure of figures) {
    if (figure === first || figure === second) figure.setAttribute("data-shown", figure === first ? "" : "second");
    else figure.removeAttribute("data-shown");
  }
  return misses;
}

/**
 * Light beside dark is the comparison most often meant, where nothing else differs.
 * @param {Element} first
 * @param {Element[]} others
 * @returns {Choice}
 */
function defaultVersus(first, others) {
  const axes = axesOf(first);
  const versus = { appearance: axes.appearance === "dark" ? "light" : "dark" };
  return others.some((figure) => lacking(figure, { ...axes, ...versus }).length === 0) ? versus : {};
}

/** @param {string[][]} misses For each picture of a story. */
function describe(misses) {
  const count = misses.filter((missed) => missed.length).length;
  if (count === 0) return "";
  const subject = count < misses.length ? `${count} of ${misses.length} pictures not` : "Not";
  return `${subject} recorded for ${[...new Set(misses.flat())].join(" · ")}. Showing the nearest.`;
}

/**
 * @param {Element} figure
 * @returns {Choice}
 */
function axesOf(figure) {
  return { ...DEFAULTS, ...Object.fromEntries(new URLSearchParams(figure.getAttribute("data-axes") ?? "")) };
}

/**
 * @param {Element} figure
 * @param {Choice} wanted
 */
function lacking(figure, wanted) {
  const axes = axesOf(figure);
  return AXES.flatMap((axis) => {
    const value = wanted[axis];
    return value && value !== axes[axis] ? (axis === "textSize" ? "Text " : "") + titleOf(axis, value) : [];
  });
}

/**
 * What the reader chose counts before what they left at its default. Figures come plainest first, which settles ties.
 * @param {Element[]} figures
 * @param {Choice} wanted
 */
function nearest(figures, wanted) {
  const ranked = [...AXES.filter((axis) => wanted[axis]), ...AXES.filter((axis) => !wanted[axis])];
  const costs = figures.map((figure) => {
    const axes = axesOf(figure);
    // Every distance is below 16, so each axis is one hexadecimal digit.
    return ranked.reduce((cost, axis) => cost * 16 + distance(axis, wanted[axis] || DEFAULTS[axis], axes[axis]), 0);
  });
  return figures[costs.indexOf(Math.min(...costs))];
}

/**
 * @param {string} axis
 * @param {string | undefined} wanted
 * @param {string | undefined} actual
 */
function distance(axis, wanted, actual = "") {
  if (!wanted || wanted === actual) return 0;
  if (axis === "textSize") return Math.abs(TEXT_SIZES.indexOf(wanted) - TEXT_SIZES.indexOf(actual));
  // Another iPad is nearer to an iPad than any iPhone is, and `en-GB` is near to `en`.
  return wanted.split(/[ -]/)[0] === actual.split(/[ -]/)[0] ? 1 : 2;
}

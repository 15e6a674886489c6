// Works the slider of a sketch that lies over its snapshot, and says how alike the two are.

import { likeness } from "./likeness.js";

/** From this likeness up, two pictures match. */
const MATCH = 0.9;

/**
 * Where the reader has left each sketch's slider, which outlasts a new drawing.
 * @type {WeakMap<Element, string>}
 */
const positions = new WeakMap();

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.matches(".wipe input")) return;
  const sketch = target.closest(".sketch");
  if (!sketch) return;
  positions.set(sketch, target.value);
  wipe(sketch);
});

/** @param {Element} sketch It has just been drawn over a snapshot. */
export function showComparison(sketch) {
  wipe(sketch);
  // A site that is opened from files may not read its own pictures, and then shows no score.
  score(sketch).catch(() => {});
}

/** @param {Element} sketch */
function wipe(sketch) {
  const position = positions.get(sketch) ?? "50";
  const slider = sketch.querySelector(".wipe input");
  const paper = sketch.querySelector(".overlaid");
  if (slider instanceof HTMLInputElement) slider.value = position;
  if (paper instanceof HTMLElement) paper.style.setProperty("--wipe", `${position}%`);
}

/** @param {Element} sketch */
async function score(sketch) {
  const [snapshot, drawing] = sketch.querySelectorAll("img");
  const output = sketch.querySelector("output");
  if (!snapshot || !drawing || !output) return;
  await Promise.all([snapshot.decode(), drawing.decode()]);
  const width = Number(drawing.getAttribute("width"));
  const height = Number(drawing.getAttribute("height"));
  const value = likeness(pixels(snapshot, width, height), pixels(drawing, width, height));
  output.value = `Likeness ${value.toFixed(2)}${value >= MATCH ? ", a match" : ""}`;
}

/**
 * The picture on white, with one pixel for each point.
 * @param {HTMLImageElement} image
 * @param {number} width
 * @param {number} height
 */
function pixels(image, width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d");
  if (!context) throw new Error("The browser has no canvas");
  context.imageSmoothingQuality = "high";
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

// Turns the boxes that the server sent into a picture. The site allows no style attribute, so each has `data-css`.

import { address } from "../site.js";

/**
 * @param {HTMLElement} drawing
 * @param {import("../choice.js").Choice} choice
 */
export function dress(drawing, choice) {
  drawing.style.colorScheme = choice.appearance === "dark" ? "dark" : "light";
  drawing.dir = choice.direction === "rtl" ? "rtl" : "ltr";
  drawing.dataset.textSize = choice.textSize ?? "";
  const width = Number(choice.width);
  drawing.style.setProperty("--screen", width >= 200 && width <= 1400 ? `${width}px` : null);
  drawing.toggleAttribute("data-wide", width > 440);
  for (const box of boxes(drawing, "[data-css]")) box.style.cssText = box.dataset.css ?? "";
  for (const box of boxes(drawing, "[data-image]")) {
    const { image = "", darkImage } = box.dataset;
    const url = darkImage && getComputedStyle(box).colorScheme === "dark" ? darkImage : image;
    box.style.setProperty("--image", `url(${JSON.stringify(address(url))})`);
  }
}

/**
 * Shrinks the first screen of a drawing until a tile holds it.
 * @param {HTMLElement} drawing
 * @param {HTMLElement} holder
 */
export function fit(drawing, holder) {
  const scale = Math.min(1, holder.clientWidth / drawing.offsetWidth, holder.clientHeight / drawing.offsetHeight);
  drawing.style.scale = String(scale || 1);
}

/**
 * @param {HTMLElement} drawing
 * @param {string} selector
 */
function boxes(drawing, selector) {
  return [...drawing.querySelectorAll(selector)].filter((box) => box instanceof HTMLElement);
}

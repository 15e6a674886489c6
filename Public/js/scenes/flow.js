// Zooms and pans a storyboard's map. It scrolls like any box, so touch and the arrow keys need nothing from here.

const STEP = 1.6;
/** A drag of fewer pixels than this is a click with a shaky hand. */
const LEAST_DRAG = 5;

const { style } = document.documentElement;
/** How far the pointer has moved since it was pressed on the map. @type {number | undefined} */
let dragged;

/**
 * @param {number} factor
 * @param {{clientX: number, clientY: number}} [pivot] What stays still; else the middle of the map.
 */
function zoomBy(factor, pivot) {
  const map = document.querySelector(".map");
  const drawing = map?.querySelector("svg");
  if (!map || !drawing) return;
  const { width, height } = drawing.viewBox.baseVal;
  const box = map.getBoundingClientRect();
  const before = drawing.getScreenCTM();
  if (!before) return;
  const held = new DOMPoint(pivot?.clientX ?? box.left + box.width / 2, pivot?.clientY ?? box.top + box.height / 2);
  const place = held.matrixTransform(before.inverse());
  const scale = Math.min(before.a * factor, Math.max(2, before.a));
  const fits = scale * width <= map.clientWidth + 1 && scale * height <= map.clientHeight + 1;
  style.setProperty("--flow-width", fits ? null : `${scale * width}px`);
  style.setProperty("--flow-height", fits ? null : "none");
  const moved = place.matrixTransform(drawing.getScreenCTM() ?? before);
  map.scrollBy(moved.x - held.x, moved.y - held.y);
}

/** @param {string | null} how */
export const zoom = (how) => zoomBy(how === "in" ? STEP : how === "out" ? 1 / STEP : 0);

/** @param {Event} event */
const mapOf = ({ target }) => (target instanceof Element ? target.closest(".map") : null);

document.querySelector("main")?.addEventListener(
  "wheel",
  (event) => {
    // A pinch on a trackpad arrives as a wheel with Control.
    if (!mapOf(event) || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    zoomBy(Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 30) * 0.01), event);
  },
  { passive: false },
);
document.addEventListener("keydown", (event) => {
  const how = { "+": "in", "=": "in", "-": "out", 0: "fit" }[event.key];
  if (how && mapOf(event) && !event.ctrlKey && !event.metaKey) zoom(how);
});
document.addEventListener("pointerdown", (event) => {
  dragged = event.pointerType === "mouse" && event.target instanceof SVGElement && mapOf(event) ? 0 : undefined;
});
document.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
  if (dragged === undefined || buttons !== 1) return;
  dragged += Math.hypot(movementX, movementY);
  document.querySelector(".map")?.scrollBy(-movementX, -movementY);
});
document.addEventListener("dragstart", (event) => mapOf(event) && event.preventDefault());
document.addEventListener("click", (event) => {
  if (mapOf(event) && (dragged ?? 0) > LEAST_DRAG) event.preventDefault();
  dragged = undefined;
});

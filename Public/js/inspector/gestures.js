// Turns the mouse, the trackpad and fingers into moves of the camera and strokes of the tool.

/** @typedef {import("./camera.js").Point} Point */
/** @typedef {"hover" | "press" | "drag" | "release"} Phase */

/**
 * One pointer works the tool. Two fingers, the wheel and the middle button always move the camera.
 * @param {HTMLElement} lens
 * @param {import("./camera.js").Camera} camera
 * @param {{ isMoving: () => boolean, stroke: (phase: Phase, point: Point) => void, redraw: () => void }} tool
 */
export function followGestures(lens, camera, { isMoving, stroke, redraw }) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let movesCamera = false;

  /** @param {MouseEvent} event */
  function placeOf({ clientX, clientY }) {
    const { left, top } = lens.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top - lens.clientTop };
  }

  function grip() {
    const [one, other = one] = pointers.values();
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span: Math.hypot(one.x - other.x, one.y - other.y) };
  }

  lens.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    lens.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    movesCamera = isMoving() || pointers.size > 1 || event.button === 1;
    if (!movesCamera) stroke("press", camera.toImage(placeOf(event)));
  });
  lens.addEventListener("pointermove", (event) => {
    const point = camera.toImage(placeOf(event));
    if (!pointers.has(event.pointerId)) return stroke("hover", point);
    const before = grip();
    pointers.set(event.pointerId, placeOf(event));
    if (!movesCamera) return stroke("drag", point);
    const after = grip();
    camera.pan(after.x - before.x, after.y - before.y);
    if (before.span > 0) camera.zoomTo((camera.zoom * after.span) / before.span, after);
    redraw();
  });
  lens.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && !movesCamera) stroke("release", camera.toImage(placeOf(event)));
  });
  lens.addEventListener("pointercancel", ({ pointerId }) => pointers.delete(pointerId));
  // Otherwise Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  lens.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), { passive: false });
  lens.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A pinch on a trackpad arrives as a wheel with Control. The limit tames the large steps of a mouse.
      const factor = Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 30) * 0.01);
      if (event.ctrlKey || event.metaKey) camera.zoomTo(camera.zoom * factor, placeOf(event));
      else camera.pan(-event.deltaX, -event.deltaY);
      redraw();
    },
    { passive: false },
  );
}

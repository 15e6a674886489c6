// Draws the part of the image that is in the window, so the canvas is never larger than the screen.

/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {CanvasRenderingContext2D} Context */

const RULER = 20;
/** From this zoom on, the lines between pixels take little from their colour. */
const GRID_ZOOM = 12;
/** This colour is rare in interfaces, and so shows on most of them. */
const MARK = "#d81b7a";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Camera} camera
 * @param {ImageBitmap} bitmap
 * @param {import("./tools.js").Tools} tools
 */
export function paint(canvas, camera, bitmap, tools) {
  const { window, zoom } = camera;
  const [width, height] = [window.width, window.height].map((length) => Math.round(length * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  if (!context) return;
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, window.width, window.height);

  const near = camera.toImage({ x: 0, y: 0 });
  const far = camera.toImage({ x: window.width, y: window.height });
  const left = Math.max(0, Math.floor(near.x));
  const top = Math.max(0, Math.floor(near.y));
  const across = Math.min(bitmap.width, Math.ceil(far.x)) - left;
  const down = Math.min(bitmap.height, Math.ceil(far.y)) - top;
  const { x, y } = camera.toWindow({ x: left, y: top });
  context.imageSmoothingEnabled = zoom * devicePixelRatio < 1;
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, left, top, across, down, x, y, across * zoom, down * zoom);
  if (zoom >= GRID_ZOOM) {
    const hair = 1 / devicePixelRatio;
    context.fillStyle = "#8884";
    for (let column = 1; column < across; column++) context.fillRect(x + column * zoom, y, hair, down * zoom);
    for (let row = 1; row < down; row++) context.fillRect(x, y + row * zoom, across * zoom, hair);
  }
  if (tools.name !== "move") paintMarks(context, camera, tools);
  paintRulers(context, camera, getComputedStyle(canvas));
}

/**
 * Draws where the tool is aimed, and what the ruler spans.
 * @param {Context} context
 * @param {Camera} camera
 * @param {import("./tools.js").Tools} tools
 */
function paintMarks(context, camera, { name, aim, from, to = aim, size }) {
  const path = new Path2D();
  const { x, y } = camera.toWindow(aim);
  // The mark is large enough to find at any zoom.
  const arm = 6;
  if (name === "colour") {
    const side = Math.max(camera.zoom, arm) + 2;
    path.rect(x + (camera.zoom - side) / 2, y + (camera.zoom - side) / 2, side, side);
  } else {
    path.rect(x - arm, y, 2 * arm, 0);
    path.rect(x, y - arm, 0, 2 * arm);
  }
  if (name === "ruler" && from) {
    const one = camera.toWindow(from);
    const other = camera.toWindow(to);
    path.rect(one.x, one.y, other.x - one.x, other.y - one.y);
    const label = size.replace(/ \(.*/, "");
    context.font = "600 12px system-ui, sans-serif";
    const width = context.measureText(label).width + 12;
    const left = (one.x + other.x - width) / 2;
    const top = Math.max(one.y, other.y) + 10;
    Object.assign(context, { fillStyle: MARK }).fillRect(left, top, width, 20);
    Object.assign(context, { fillStyle: "#fff" }).fillText(label, left + 6, top + 14);
  }
  Object.assign(context, { strokeStyle: "#fff", lineWidth: 3 }).stroke(path);
  Object.assign(context, { strokeStyle: MARK, lineWidth: 1.5 }).stroke(path);
}

/**
 * Draws scales in points along the top and the left.
 * @param {Context} context
 * @param {Camera} camera
 * @param {CSSStyleDeclaration} style The stylesheet lends its colours as `color` and `outline-color`.
 */
function paintRulers(context, { window, image, zoom, x, y }, style) {
  const point = zoom * image.scale;
  // The ticks are far enough apart for a label of five digits.
  const step = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000].find((it) => it * point >= 48) ?? 10000;
  context.font = "10px system-ui, sans-serif";
  for (const isUpright of [false, true]) {
    const [origin, length, extent] = isUpright ? [y, window.height, image.height] : [x, window.width, image.width];
    context.save();
    context.fillStyle = style.outlineColor;
    context.fillRect(0, 0, isUpright ? RULER : length, isUpright ? length : RULER);
    context.fillStyle = style.color;
    if (isUpright) context.rotate(-Math.PI / 2);
    const last = Math.min(extent / image.scale, (length - origin) / point);
    for (let at = Math.max(0, Math.ceil((RULER - origin) / point / step)) * step; at <= last; at += step) {
      const place = Math.round(origin + at * point) * (isUpright ? -1 : 1);
      context.fillRect(place - 0.5, RULER - 5, 1, 5);
      context.fillText(String(at), place - context.measureText(String(at)).width / 2, RULER - 8);
    }
    context.restore();
  }
}

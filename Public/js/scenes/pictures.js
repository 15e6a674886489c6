// Finds a scene's views on its two pictures: the wireframe, and the sketch.
//
// A view is a row of the list beside the picture. Each row knows its box on the wireframe. Layout and code may have
// moved the view in the sketch, which therefore has boxes of its own, each with the line of the view's XML element.

/** @typedef {{view: Element, x: number, y: number, width: number, height: number}} Box In points. */

/** Matches the element around a scene's picture, of either kind. */
export const PICTURE = ".scene :is(.mount, .paper)";

/**
 * The picture that a scene's card shows now.
 * @param {Element | null} scene
 */
export function shownPicture(scene) {
  return [...(scene?.querySelectorAll(PICTURE) ?? [])].find((picture) => picture.getClientRects().length > 0);
}

/**
 * A picture's size in points, whatever size it is shown at.
 * @param {Element} picture
 */
export function sizeOf(picture) {
  const image = picture.querySelector("img");
  return { width: Number(image?.getAttribute("width")), height: Number(image?.getAttribute("height")) };
}

/**
 * The boxes of the views that a picture shows, each after that of its superview.
 * @param {Element} picture
 * @returns {Box[]}
 */
export function boxesOn(picture) {
  const views = [...(picture.closest(".scene")?.querySelectorAll(".view") ?? [])];
  return picture.matches(".paper") ? sketchedBoxes(picture, views) : views.flatMap(storedBox);
}

/**
 * The smallest box at a place in the window, so that a clear view laid over others does not hide them.
 * @param {Element} picture
 * @param {{clientX: number, clientY: number}} pointer
 */
export function boxAt(picture, { clientX, clientY }) {
  const shown = picture.querySelector("img")?.getBoundingClientRect();
  if (!shown) return undefined;
  const scale = sizeOf(picture).width / shown.width;
  const x = (clientX - shown.left) * scale;
  const y = (clientY - shown.top) * scale;
  /** @type {Box | undefined} */
  let smallest;
  for (const box of boxesOn(picture)) {
    const isInside = x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
    if (isInside && (!smallest || areaOf(box) <= areaOf(smallest))) smallest = box;
  }
  return smallest;
}

/** @param {Box} box */
function areaOf({ width, height }) {
  return width * height;
}

/**
 * @param {Element} view
 * @returns {Box[]} It is empty for a view that the wireframe does not show.
 */
function storedBox(view) {
  const written = view.getAttribute("data-box");
  if (!written) return [];
  const [x, y, width, height] = written.split(" ").map(Number);
  return [{ view, x, y, width, height }];
}

/**
 * A view may have several boxes, as a prototype cell has one for each row.
 * @param {Element} paper
 * @param {Element[]} views
 * @returns {Box[]}
 */
function sketchedBoxes(paper, views) {
  const viewsByLine = new Map(views.map((view) => [view.getAttribute("data-stored-line"), view]));
  return [...paper.querySelectorAll("rect")].flatMap((rect) => {
    const view = viewsByLine.get(rect.getAttribute("data-stored-line"));
    const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => Number(rect.getAttribute(name)));
    return view ? [{ view, x, y, width, height }] : [];
  });
}

// The views of a sketch as boxes: which one is at a point, and how far it is from those beside it.

/**
 * One view with its modifiers, as the server lists it. A frame is x, y, width and height in points.
 * @typedef {object} View
 * @property {number} depth
 * @property {string} type
 * @property {string | null} text
 * @property {number[]} frame
 * @property {number[]} content The frame without the modifiers.
 * @property {Fact[]} facts
 * @property {string | null} file
 * @property {number | null} line
 * @property {string | null} url The line on the git host.
 * @property {number | null} codeLine The line of the story's code that leads to it, counted from 0.
 */

/** @typedef {{label: string, value: string, swatch?: string, tokens: {name: string, url: string, isNamed: boolean}[]}} Fact */

/** @typedef {{side: string, length: number, from: number[], to: number[]}} Gap A line between two points. */

/** Edges that are closer than this touch. */
const SLACK = 0.26;

/**
 * The smallest view at a point, so that a clear one laid over others does not hide them.
 * @param {View[]} views
 * @param {number} x
 * @param {number} y
 */
export function viewAt(views, x, y) {
  let [best, leastArea] = [-1, Number.POSITIVE_INFINITY];
  for (const [index, { frame }] of views.entries()) {
    const [left, top, width, height] = frame;
    const isInside = x >= left && x <= left + width && y >= top && y <= top + height;
    // Of two that are as large, a text says more than the colour behind it.
    const area = width * height - (views[index].text ? 1 : 0);
    if (isInside && area <= leastArea) [best, leastArea] = [index, area];
  }
  return best;
}

/**
 * @param {View[]} views
 * @param {number} index
 */
export const parentOf = (views, index) =>
  views.findLastIndex((view, at) => at < index && view.depth < views[index].depth);

/**
 * On each side, the distance to the nearest view there, or else to the edge of the picture.
 * @param {View[]} views
 * @param {number} index
 * @param {number[]} size Of the picture.
 * @returns {Gap[]}
 */
export function gapsAround(views, index, size) {
  const own = views[index].content;
  const isLeaf = (/** @type {number} */ at) => !(views[at + 1]?.depth > views[at].depth);
  const others = views.filter((view, at) => isLeaf(at) && view.type !== "Spacer").map(({ content }) => content);
  return ["left", "above", "right", "below"].flatMap((side, position) => {
    const [along, across] = position % 2 === 0 ? [0, 1] : [1, 0];
    const isForward = position >= 2;
    const edge = own[along] + (isForward ? own[along + 2] : 0);
    const beside = others.filter(
      (box) => box[across] < own[across] + own[across + 2] && box[across] + box[across + 2] > own[across],
    );
    const lengths = beside.map((box) => (isForward ? box[along] - edge : edge - box[along] - box[along + 2]));
    const length = Math.min(isForward ? size[along] - edge : edge, ...lengths.filter((each) => each > -SLACK));
    if (length < SLACK) return [];
    const middle = own[across] + own[across + 2] / 2;
    const point = (/** @type {number} */ at) => (along === 0 ? [at, middle] : [middle, at]);
    return [{ side, length, from: point(edge), to: point(edge + (isForward ? length : -length)) }];
  });
}

/** @param {number} points */
export const written = (points) => String(Math.round(points * 10) / 10);

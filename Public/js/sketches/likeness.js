// Measures how alike two pictures of one size are, as docs/sketches.md describes it.

/** Anything may be this many points out of place. */
const REACH = 2;
/** Neighbouring points that differ by less than this, out of 255, make no edge. */
const FAINTEST_EDGE = 8;
/** Colours that differ by no more than this count as the same. */
const SHADE = 32;
const CHANNELS = [0, 1, 2];

/**
 * Gives a number from 0 to 1.
 * @param {ImageData} snapshot
 * @param {ImageData} sketch
 */
export function likeness(snapshot, sketch) {
  const background = CHANNELS.map((channel) => median(snapshot, channel));
  const edges = { inSnapshot: 0, inSketch: 0, kept: 0, true: 0 };
  const colours = { all: 0, agreeing: 0 };
  for (let y = 1; y < snapshot.height - 1; y++) {
    for (let x = 1; x < snapshot.width - 1; x++) {
      if (isEdge(snapshot, x, y)) {
        edges.inSnapshot++;
        if (isNear(sketch, x, y, isEdge)) edges.kept++;
      }
      if (isEdge(sketch, x, y)) {
        edges.inSketch++;
        if (isNear(snapshot, x, y, isEdge)) edges.true++;
      }
      if (!standsOut(snapshot, x, y, background) && !standsOut(sketch, x, y, background)) continue;
      colours.all++;
      if (hasColour(sketch, snapshot, x, y) && hasColour(snapshot, sketch, x, y)) colours.agreeing++;
    }
  }
  const kept = share(edges.kept, edges.inSnapshot);
  const right = share(edges.true, edges.inSketch);
  const ofEdges = kept + right > 0 ? (2 * kept * right) / (kept + right) : 0;
  return Math.min(ofEdges, share(colours.agreeing, colours.all));
}

/**
 * @param {number} part
 * @param {number} whole
 */
function share(part, whole) {
  return whole > 0 ? part / whole : 1;
}

/**
 * One channel of a point. Beyond the picture it is that of the nearest point within.
 * @param {ImageData} picture
 * @param {number} x
 * @param {number} y
 * @param {number} channel
 */
function at(picture, x, y, channel) {
  const column = Math.min(Math.max(x, 1), picture.width - 2);
  const row = Math.min(Math.max(y, 1), picture.height - 2);
  return picture.data[(row * picture.width + column) * 4 + channel] ?? 0;
}

/**
 * @param {ImageData} picture
 * @param {number} channel
 */
function median(picture, channel) {
  const values = picture.data.filter((_, index) => index % 4 === channel).sort();
  return values[values.length >> 1] ?? 0;
}

/**
 * @param {ImageData} picture
 * @param {number} x
 * @param {number} y
 */
function isEdge(picture, x, y) {
  return CHANNELS.some((channel) => {
    const own = at(picture, x, y, channel);
    const across = Math.abs(at(picture, x + 1, y, channel) - own);
    const down = Math.abs(at(picture, x, y + 1, channel) - own);
    return Math.max(across, down) >= FAINTEST_EDGE;
  });
}

/**
 * @param {ImageData} picture
 * @param {number} x
 * @param {number} y
 * @param {number[]} background
 */
function standsOut(picture, x, y, background) {
  return background.some((value, channel) => Math.abs(at(picture, x, y, channel) - value) > SHADE);
}

/**
 * Whether something holds for any point within reach.
 * @param {ImageData} picture
 * @param {number} x
 * @param {number} y
 * @param {(picture: ImageData, x: number, y: number) => boolean} holds
 */
function isNear(picture, x, y, holds) {
  for (let row = y - REACH; row <= y + REACH; row++) {
    for (let column = x - REACH; column <= x + REACH; column++) if (holds(picture, column, row)) return true;
  }
  return false;
}

/**
 * Whether each channel of the other picture's point lies between those that this picture has within reach.
 * @param {ImageData} picture
 * @param {ImageData} other
 * @param {number} x
 * @param {number} y
 */
function hasColour(picture, other, x, y) {
  return CHANNELS.every((channel) => {
    const wanted = at(other, x, y, channel);
    return (
      isNear(picture, x, y, (own, column, row) => at(own, column, row, channel) <= wanted + SHADE) &&
      isNear(picture, x, y, (own, column, row) => at(own, column, row, channel) >= wanted - SHADE)
    );
  });
}

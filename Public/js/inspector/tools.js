import { clamp } from "./camera.js";

/** @typedef {import("./camera.js").Point} Point */

/** The tool in hand, and where it is aimed. Places are whole pixels of the image. */
export class Tools {
  name = "move";
  aim = { x: 0, y: 0 };
  /** The ruler's fixed end. @type {Point | undefined} */
  from;
  /** Its other end, which follows the aim until it is fixed too. @type {Point | undefined} */
  to;
  #camera;

  /** @param {import("./camera.js").Camera} camera */
  constructor(camera) {
    this.#camera = camera;
  }

  /**
   * The ruler snaps to the lines between pixels, and the picker to a pixel.
   * @param {Point} point
   */
  aimAt({ x, y }) {
    const { width, height } = this.#camera.image;
    const [snap, inset] = this.name === "ruler" ? [Math.round, 0] : [Math.floor, 1];
    this.aim = { x: clamp(snap(x), 0, width - inset), y: clamp(snap(y), 0, height - inset) };
  }

  /** Fixes the ruler's second end if one is loose, and otherwise starts a new measurement. */
  pin() {
    if (this.from && !this.to) this.to = this.aim;
    else [this.from, this.to] = [this.aim, undefined];
  }

  /** Says where the tool is aimed, as in `x 12, y 4.33 pt`. */
  get place() {
    return `x ${this.#points(this.aim.x)}, y ${this.#points(this.aim.y)} pt`;
  }

  /** What the ruler spans, or for the Move tool the whole image. */
  get size() {
    const { from, to = this.aim } = this;
    let { width, height } = this.#camera.image;
    if (this.name === "ruler") {
      if (!from) return this.place;
      width = Math.abs(to.x - from.x);
      height = Math.abs(to.y - from.y);
    }
    return `${this.#points(width)} × ${this.#points(height)} pt (${width} × ${height} px)`;
  }

  /** @param {number} pixels */
  #points(pixels) {
    return Number((pixels / this.#camera.image.scale).toFixed(2));
  }
}

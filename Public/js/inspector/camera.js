/** @typedef {{ x: number, y: number }} Point */

/** This margin leaves room for the rulers, and as much on the other sides. */
const MARGIN = 32;
/** At the largest zoom, one image pixel is wider than a fingertip. */
const LARGEST_ZOOM = 64;

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** Where the image lies in the window. */
export class Camera {
  /** The zoom is the number of CSS pixels to one pixel of the image. */
  zoom = 1;
  /** The image's top left corner, in CSS pixels. */
  x = 0;
  y = 0;
  window = { width: 0, height: 0 };
  /** The image's size is in pixels, with `scale` of them to a point. */
  image = { width: 1, height: 1, scale: 1 };

  get centre() {
    return { x: this.window.width / 2, y: this.window.height / 2 };
  }

  /** The zooms at which the image's width, and its height, just fit. */
  get #fitting() {
    const { window, image } = this;
    return [(window.width - 2 * MARGIN) / image.width, (window.height - 2 * MARGIN) / image.height];
  }

  /** @param {Point} point */
  toImage({ x, y }) {
    return { x: (x - this.x) / this.zoom, y: (y - this.y) / this.zoom };
  }

  /** @param {Point} point */
  toWindow({ x, y }) {
    return { x: x * this.zoom + this.x, y: y * this.zoom + this.y };
  }

  /** @param {boolean} isWhole Otherwise a very long image, which would be a sliver, is shown from its top. */
  fit(isWhole) {
    const [across, down] = this.#fitting;
    const { width, height, scale } = this.image;
    const isLong = !isWhole && height > 3 * width && down < 1 / scale;
    // A small control opens at four times its size: more would show pixels before shapes.
    const zoom = isLong ? Math.min(across, 1 / scale) : Math.min(across, down, 4 / scale);
    this.zoom = zoom > 1 ? Math.floor(zoom) : zoom;
    this.x = Math.round(this.centre.x - (width * this.zoom) / 2);
    this.y = Math.round(Math.max(MARGIN, this.centre.y - (height * this.zoom) / 2));
  }

  /**
   * @param {number} zoom
   * @param {Point} pivot The place in the window that stays still.
   */
  zoomTo(zoom, pivot) {
    const held = this.toImage(pivot);
    this.zoom = clamp(zoom, Math.min(...this.#fitting, 0.5 / this.image.scale), LARGEST_ZOOM);
    const moved = this.toWindow(held);
    this.pan(pivot.x - moved.x, pivot.y - moved.y);
  }

  /**
   * Steps to the next zoom. Steps halve or double the true size; once an image pixel fills a CSS pixel they are powers
   * of two, so that all pixels are drawn alike.
   * @param {1 | -1} direction
   */
  step(direction) {
    const small = [1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2].map((size) => size / this.image.scale);
    const steps = [...small.filter((zoom) => zoom < 1), 1, 2, 4, 8, 16, 32, LARGEST_ZOOM];
    const next =
      direction > 0 ? steps.find((it) => it > this.zoom * 1.01) : steps.findLast((it) => it < this.zoom / 1.01);
    return next ?? this.zoom;
  }

  /**
   * Some of the image always stays in the window.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    const { window, image, zoom } = this;
    this.x = clamp(this.x + right, 2 * MARGIN - image.width * zoom, window.width - MARGIN);
    this.y = clamp(this.y + down, 2 * MARGIN - image.height * zoom, window.height - MARGIN);
  }

  /** @param {Point} point Of the image. */
  reveal(point) {
    const { x, y } = this.toWindow(point);
    const right = this.window.width - MARGIN;
    const bottom = this.window.height - MARGIN;
    this.pan(clamp(x, MARGIN, right) - x, clamp(y, MARGIN, bottom) - y);
  }
}

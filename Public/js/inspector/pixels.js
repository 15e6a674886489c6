/** A decoded image, and the colours of its pixels. No canvas ever holds more than one of them. */
export class Pixels {
  /** @type {Promise<ImageBitmap> | undefined} */
  #straight;
  #file;

  /** @param {string} url */
  static async load(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`The server answered ${response.status}`);
    const file = await response.blob();
    return new Pixels(file, await createImageBitmap(file));
  }

  /**
   * @param {Blob} file
   * @param {ImageBitmap} bitmap
   */
  constructor(file, bitmap) {
    this.#file = file;
    this.bitmap = bitmap;
  }

  /**
   * The colour in sRGB, as `#RRGGBB` or, unless it is opaque, `#RRGGBBAA`.
   * @param {number} x
   * @param {number} y
   */
  async colourAt(x, y) {
    probe?.clearRect(0, 0, 1, 1);
    probe?.drawImage(this.bitmap, x, y, 1, 1, 0, 0, 1, 1);
    const blended = [...(probe?.getImageData(0, 0, 1, 1).data ?? [])];
    const alpha = blended[3];
    if (alpha === 255 || alpha === 0) return { hex: hex(blended.slice(0, alpha ? 3 : 4)), isExact: true };
    // A 2D canvas stores colours multiplied by alpha, which leaves a faint one only a few bits. WebGL need not.
    this.#straight ??= createImageBitmap(this.#file, STRAIGHT);
    const exact = readBack(await createImageBitmap(await this.#straight, x, y, 1, 1, STRAIGHT));
    return { hex: hex(exact ?? blended), isExact: Boolean(exact) };
  }

  /** The largest snapshots take over 100 MB, too much to leave to the garbage collector. */
  close() {
    this.bitmap.close();
    this.#straight?.then((bitmap) => bitmap.close());
  }
}

/** @type {ImageBitmapOptions} */
const STRAIGHT = { premultiplyAlpha: "none" };
const onePixel = () => Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
const probe = onePixel().getContext("2d", { willReadFrequently: true });
/** @type {WebGLRenderingContext | null | undefined} */
let gl;

/** @param {number[]} channels */
const hex = (channels) => `#${channels.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`.toUpperCase();

/**
 * Gives nothing where the browser has no WebGL.
 * @param {ImageBitmap} pixel
 */
function readBack(pixel) {
  if (gl === undefined || gl?.isContextLost()) gl = onePixel().getContext("webgl");
  if (!gl) return undefined;
  const texture = gl.createTexture();
  const target = gl.createFramebuffer();
  const channels = new Uint8Array(4);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  gl.bindFramebuffer(gl.FRAMEBUFFER, target);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, channels);
  gl.deleteFramebuffer(target);
  gl.deleteTexture(texture);
  return [...channels];
}

// The inspector: one picture, as closely as the reader likes. Loaded when it is first opened.

import { copy } from "../clipboard.js";
import { find, instantiate } from "../site.js";
import { cycle, showChoice } from "../toolbar.js";
import { Camera } from "./camera.js";
import { followGestures } from "./gestures.js";
import { paint } from "./painting.js";
import { Pixels } from "./pixels.js";
import { Tools } from "./tools.js";

/** How far an arrow key moves the picture, in CSS pixels. */
const PAN_STEP = 60;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string | undefined>} */
const KEYS = {
  m: "move",
  r: "ruler",
  c: "colour",
  b: "background",
  "+": "in",
  "=": "in",
  "-": "out",
  0: "fit",
  1: "actual",
  "[": "previous",
  "]": "next",
};

const dialog = /** @type {HTMLDialogElement} */ (instantiate("#_inspector"));
const lens = find(".lens", HTMLElement, dialog);
const output = find("output", HTMLElement, dialog);
const chip = find(".chip", HTMLElement, dialog);
/** @param {string} name */
const button = (name) => find(`[name=${name}]`, HTMLElement, dialog);
const isStyled = new Promise((resolve) => {
  for (const type of ["load", "error"]) find("link", HTMLElement, dialog).addEventListener(type, resolve);
});

const camera = new Camera();
const tools = new Tools(camera);
/** @type {Pixels | undefined} */
let pixels;
/** What is shown. A figure is found again by its path, since an update may replace the element. */
let shown = { path: "", url: "" };
let frame = 0;

/** @type {Record<string, (() => unknown) | undefined>} */
const commands = {
  move: () => takeTool("move"),
  ruler: () => takeTool("ruler"),
  colour: () => takeTool("colour"),
  in: () => zoomTo(camera.step(1)),
  out: () => zoomTo(camera.step(-1)),
  actual: () => zoomTo(1 / camera.image.scale),
  fit: () => camera.fit(true),
  previous: () => turn(-1),
  next: () => turn(1),
  background: () => cycle("background"),
  copy: copyColour,
  close: () => dialog.close(),
};

/** @param {HTMLElement} figure */
export async function inspect(figure) {
  await isStyled;
  showChoice();
  if (!dialog.open) dialog.showModal();
  await load(figure);
}

const currentFigure = () => document.querySelector(`figure[data-path="${CSS.escape(shown.path)}"]:has(img)`);
/** @param {Element | null} figure */
const figuresWith = (figure) => [...(figure?.closest(".stage")?.querySelectorAll("figure:has(img)") ?? [])];

/** @param {Element} figure */
async function load(figure) {
  const { src, alt } = find("img", HTMLImageElement, figure);
  const wanted = { path: figure.getAttribute("data-path") ?? "", url: src };
  shown = wanted;
  find("h2", HTMLElement, dialog).textContent = alt;
  button("next").parentElement?.toggleAttribute("hidden", figuresWith(figure).length < 2);
  if (!pixels) output.textContent = "Loading…";
  const loaded = await Pixels.load(src).catch(() => undefined);
  if (shown !== wanted || !dialog.open) return loaded?.close();
  // Between variants of one width the view holds still, so that turning shows what differs.
  const holdsStill = pixels && pixels.bitmap.width === loaded?.bitmap.width;
  unload();
  pixels = loaded;
  if (!loaded) {
    output.textContent = "This image could not be loaded. Close the inspector and try again.";
    return;
  }
  lens.classList.toggle("dark", figure.matches(".dark"));
  camera.window = { width: lens.clientWidth, height: lens.clientHeight };
  camera.image = {
    width: loaded.bitmap.width,
    height: loaded.bitmap.height,
    scale: Number(figure.getAttribute("data-scale")),
  };
  if (holdsStill) camera.pan(0, 0);
  else {
    camera.fit(false);
    tools.from = tools.to = undefined;
  }
  tools.aimAt(holdsStill ? tools.aim : camera.toImage(camera.centre));
  draw();
}

function unload() {
  pixels?.close();
  pixels = undefined;
  lens.removeAttribute("data-ready");
}

/** @param {number} step */
function turn(step) {
  const figure = currentFigure();
  const figures = figuresWith(figure);
  if (figure) load(figures[(figures.indexOf(figure) + step + figures.length) % figures.length]);
}

/** @param {string} name */
function takeTool(name) {
  tools.name = name;
  tools.aimAt(isAimInView() ? tools.aim : camera.toImage(camera.centre));
  for (const hint of dialog.querySelectorAll("[data-tool]")) {
    const tool = hint.getAttribute("data-tool") ?? "";
    hint.toggleAttribute("hidden", tool !== name);
    button(tool).ariaPressed = String(tool === name);
  }
  lens.classList.toggle("aiming", name !== "move");
  chip.hidden = button("copy").hidden = name !== "colour";
  lens.focus();
}

function isAimInView() {
  const { x, y } = camera.toWindow(tools.aim);
  return x >= 0 && y >= 0 && x <= camera.window.width && y <= camera.window.height;
}

/** @param {number} zoom */
function zoomTo(zoom) {
  camera.zoomTo(zoom, tools.name !== "move" && isAimInView() ? camera.toWindow(tools.aim) : camera.centre);
}

async function copyColour() {
  const colour = await pixels?.colourAt(tools.aim.x, tools.aim.y);
  if (colour) await copy(colour.hex, button("copy"), "Copied");
}

function redraw() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(draw);
}

async function draw() {
  if (!pixels) return;
  const { x, y, zoom, image } = camera;
  paint(find("canvas", HTMLCanvasElement, lens), camera, pixels.bitmap, tools);
  // The backdrop is cut to the window, as a zoomed image can be larger than any element may be.
  const gaps = [y, camera.window.width - x - image.width * zoom, camera.window.height - y - image.height * zoom, x];
  find(".sheet", HTMLElement, lens).style.inset = gaps.map((gap) => `${Math.max(0, gap)}px`).join(" ");
  lens.toggleAttribute("data-ready", true);
  button("actual").textContent = `${Math.round(zoom * image.scale * 100)}%`;
  const { aim, name } = tools;
  const colour = name === "colour" ? await pixels.colourAt(aim.x, aim.y).catch(() => undefined) : undefined;
  if (aim !== tools.aim) return;
  chip.style.color = colour?.hex ?? "";
  const text = colour ? `${colour.isExact ? "" : "About "}${colour.hex} at ${tools.place}` : tools.size;
  if (output.textContent !== text) output.textContent = text;
}

/** @param {KeyboardEvent} event */
function press({ key, shiftKey, target }) {
  const [right, down] = ARROWS[key] ?? [];
  if (right !== undefined && tools.name === "move") camera.pan(-right * PAN_STEP, -down * PAN_STEP);
  else if (right !== undefined) {
    const stride = shiftKey ? 10 * camera.image.scale : 1;
    tools.aimAt({ x: tools.aim.x + right * stride, y: tools.aim.y + down * stride });
    camera.reveal(tools.aim);
  } else if ((key === "Enter" || key === " ") && target === lens) {
    if (tools.name === "ruler") tools.pin();
    if (tools.name === "colour") copyColour();
  } else {
    const command = commands[KEYS[key.toLowerCase()] ?? ""];
    command?.();
    return Boolean(command);
  }
  return true;
}

followGestures(lens, camera, {
  isMoving: () => tools.name === "move",
  redraw,
  stroke(phase, point) {
    if (tools.name === "move") return;
    tools.aimAt(point);
    if (tools.name === "colour" && phase === "release") copyColour();
    if (tools.name === "ruler" && phase === "press") [tools.from, tools.to] = [tools.aim, undefined];
    if (tools.name === "ruler" && phase === "release") tools.to = tools.aim;
    redraw();
  },
});
dialog.addEventListener("keydown", (event) => {
  // The page's shortcuts would act behind the dialog.
  event.stopPropagation();
  if (event.metaKey || event.ctrlKey || event.altKey || !press(event)) return;
  event.preventDefault();
  redraw();
});
dialog.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) commands[target.name]?.();
  redraw();
});
dialog.addEventListener("close", () => dialog.open || unload());
document.addEventListener("storyshelf:updated", () => {
  const figure = dialog.open && currentFigure();
  if (figure && figure.querySelector("img")?.src !== shown.url) load(figure);
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
new ResizeObserver(() => {
  if (!pixels || !dialog.open) return;
  const before = camera.centre;
  camera.window = { width: lens.clientWidth, height: lens.clientHeight };
  camera.pan(camera.centre.x - before.x, camera.centre.y - before.y);
  redraw();
}).observe(lens);
document.body.append(dialog);

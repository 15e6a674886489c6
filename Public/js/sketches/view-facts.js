// Shows one view of a sketch: as marks on the picture, and in words.

import { address, element } from "../site.js";
import { gapsAround, written } from "./geometry.js";

/** @typedef {import("./geometry.js").View} View */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string[]} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * The view's frame, the room that its modifiers add, and the distances to its neighbours.
 * @param {View[]} views
 * @param {number} index
 * @param {number[]} size Of the picture.
 */
export function marksOf(views, index, size) {
  const box = (/** @type {number[]} */ [x, y, width, height]) => `M${x} ${y}h${width}v${height}h${-width}z`;
  const { frame, content } = views[index];
  const gaps = gapsAround(views, index, size).flatMap(({ length, from, to }) => [
    shape("path", { class: "gap", d: `M${from}L${to}` }),
    shape("text", { x: (from[0] + to[0]) / 2, y: (from[1] + to[1]) / 2 }, written(length)),
  ]);
  return [
    shape("path", { class: "room", d: box(frame) + box(content) }),
    shape("path", { class: "content", d: box(content) }),
    ...gaps,
  ];
}

/**
 * @param {View[]} views
 * @param {number} index
 * @param {number[]} size Of the picture.
 */
export function factsOf(views, index, size) {
  const view = views[index];
  const [x, y, width, height] = view.content.map(written);
  const gaps = gapsAround(views, index, size).map(({ side, length }) => `${written(length)} ${side}`);
  const rows = [
    row("Frame", `${width} × ${height} at ${x}, ${y}`),
    ...view.facts.map(({ label, value, swatch, tokens }) =>
      row(label, ...swatchOf(swatch), ...tokens.flatMap(linkTo), value),
    ),
    ...(gaps.length > 0 ? [row("Distance", gaps.join(" · "))] : []),
  ];
  return [element("p", {}, element("b", {}, view.type), " ", ...placeOf(view)), element("dl", {}, ...rows.flat())];
}

/**
 * @param {string} label
 * @param {(Node | string)[]} value
 */
const row = (label, ...value) => [element("dt", {}, label), element("dd", {}, ...value)];

/** @param {string | undefined} colour */
function swatchOf(colour) {
  if (!colour) return [];
  const swatch = element("span", { class: "swatch" });
  swatch.style.backgroundColor = colour;
  return [swatch];
}

/** @param {import("./geometry.js").Fact["tokens"][number]} token */
const linkTo = ({ name, url, isNamed }) => [isNamed ? "" : "same as ", element("a", { href: address(url) }, name), " "];

/** @param {View} view */
function placeOf({ file, line, url }) {
  if (!file) return [];
  const link = element(
    "a",
    { "data-file": file, "data-line": String(line), title: file },
    `${file.split("/").at(-1)}:${line}`,
  );
  const host = url ? [" ", element("a", { class: "host", href: url, rel: "noreferrer" }, "Source")] : [];
  return [element("span", { class: "place" }, link, ...host)];
}

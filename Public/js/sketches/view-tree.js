// The views of a sketch as a tree, which the arrow keys walk.

import { element } from "../site.js";
import { parentOf } from "./geometry.js";

/** @typedef {import("./geometry.js").View} View */

/** Deeper views are indented no further. */
const DEEPEST_INDENT = 14;

/** @param {View[]} views */
export function rowsOf(views) {
  return views.map(({ depth, type, text }, index) => {
    const attributes = {
      role: "treeitem",
      "aria-level": String(depth + 1),
      "aria-selected": "false",
      tabindex: index ? "-1" : "0",
    };
    const row = element("li", attributes, element("b", {}, type), " ", text ?? "");
    row.style.setProperty("--depth", String(Math.min(depth, DEEPEST_INDENT)));
    return row;
  });
}

/**
 * Marks a row, and scrolls the tree but not the page to it.
 * @param {Element} tree
 * @param {number} index
 */
export function selectRow(tree, index) {
  const rows = [...tree.querySelectorAll("li")];
  for (const [at, row] of rows.entries()) {
    row.ariaSelected = String(at === index);
    row.tabIndex = at === Math.max(index, 0) ? 0 : -1;
  }
  const row = rows[index];
  if (!row) return;
  const lowest = row.offsetTop + row.offsetHeight - tree.clientHeight;
  tree.scrollTop = Math.min(Math.max(tree.scrollTop, lowest), row.offsetTop);
  return row;
}

/**
 * The view that a key leads to from another. It is undefined for a key that the tree does not use.
 * @param {string} key
 * @param {View[]} views
 * @param {number} index
 */
export function viewAfter(key, views, index) {
  /** @type {Record<string, number | undefined>} */
  const targets = {
    ArrowDown: index + 1,
    ArrowUp: index - 1,
    ArrowRight: views[index + 1]?.depth > views[index].depth ? index + 1 : index,
    ArrowLeft: parentOf(views, index),
    Home: 0,
    End: views.length - 1,
  };
  const target = targets[key];
  return target === undefined ? undefined : Math.min(Math.max(target, 0), views.length - 1);
}

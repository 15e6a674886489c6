// What `tree.json` says of the catalog. The tab keeps a copy, so that the next page has it before its first paint.

import { address, load, root } from "./site.js";
import { stored } from "./storage.js";

/**
 * @typedef {{id: string, name: string, file: string, kind: string, tags: string[], pictured: boolean,
 *   stories: [anchor: string, name: string][]}} Component
 * @typedef {{name: string, url: string, groups: Group[], components: Component[]}} Group
 * @typedef {{name: string, url: string, count?: string}} Link
 * @typedef {{shelf: Group, places: Link[], guides: Link[]}} Tree
 */

const copy = stored("sessionStorage", "tree", /** @type {Tree | null} */ (null));
let latestRequest = 0;

export const tree = copy.get;

/** Gives whether the tree changed. */
export async function refreshTree() {
  const request = ++latestRequest;
  const next = await (await load("tree.json")).json();
  if (request !== latestRequest || JSON.stringify(next) === JSON.stringify(tree())) return false;
  copy.set(next);
  return true;
}

/** This page's address, without a query or a file name. */
export const here = location.origin + location.pathname.replace(/index\.html$/, "");

const addressedID = decoded(/^components\/([^/]+)\/$/.exec(here.slice(root.href.length))?.[1] ?? "");

/** The id of the component that this page is about, if any. At the address of a class's own xib, it is the class's. */
export let currentID = shownID();

document.addEventListener("storyshelf:updated", () => {
  currentID = shownID();
});

function shownID() {
  return document.querySelector("#_head")?.getAttribute("data-component") ?? addressedID;
}

/**
 * The address of one of this page's stories. The tree has the anchors of the component's own address.
 * @param {string} anchor
 */
export function storyAddress(anchor) {
  return currentID === addressedID ? `#${encodeURIComponent(anchor)}` : componentAddress(currentID, anchor);
}

/**
 * @param {string} id
 * @param {string} [anchor]
 */
export function componentAddress(id, anchor) {
  return address(`components/${encodeURIComponent(id)}/${anchor ? `#${encodeURIComponent(anchor)}` : ""}`);
}

/**
 * The components at any depth, in the sidebar's order.
 * @param {Group | undefined} group
 * @returns {Component[]}
 */
export function members(group) {
  return group ? group.groups.flatMap(members).concat(group.components) : [];
}

/** @param {string} text Part of an address, which anyone may have mistyped. */
export function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

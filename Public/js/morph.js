/**
 * Makes the children of `current` match those of `next`, changing only what differs. Nodes that stay keep their
 * focus, selection and scroll position, and `<details>` stay as the reader left them. Ids tell siblings apart.
 * An element with `data-keep` belongs to a script, and is neither changed nor removed.
 * @param {Element} current
 * @param {Element} next Is taken apart.
 */
export function morphChildren(current, next) {
  for (const kept of [...current.children].filter(isKept)) {
    [...next.children].find((child) => (kept.id ? child.id === kept.id : isKept(child) && !child.id))?.remove();
  }
  const wantedIDs = new Set([...next.children].map((child) => child.id));
  /** @type {Map<string, Element>} */
  const keyed = new Map();
  for (const child of [...current.children].filter((each) => each.id && !isKept(each))) {
    if (wantedIDs.has(child.id)) keyed.set(child.id, child);
    else child.remove();
  }
  let cursor = pastKept(current.firstChild);
  for (const wanted of [...next.childNodes]) {
    const match = idOf(wanted) ? keyed.get(idOf(wanted)) : unkeyedMatch(cursor, wanted);
    keyed.delete(idOf(wanted));
    if (match?.nodeName !== wanted.nodeName) {
      current.insertBefore(wanted, cursor);
      continue;
    }
    // Moving an element would cost it its focus, so what stands in the way goes instead, where it can.
    while (cursor && cursor !== match && !idOf(cursor)) cursor = removeAndAdvance(cursor);
    if (cursor === match) cursor = pastKept(match.nextSibling);
    else current.insertBefore(match, cursor);
    morph(match, wanted);
  }
  while (cursor) cursor = removeAndAdvance(cursor);
}

/**
 * @param {Node} current
 * @param {Node} next
 */
function morph(current, next) {
  if (current.isEqualNode(next)) return;
  if (!(current instanceof Element && next instanceof Element)) {
    current.nodeValue = next.nodeValue;
    return;
  }
  for (const name of new Set([...current.getAttributeNames(), ...next.getAttributeNames()])) {
    const value = next.getAttribute(name);
    if (name === "open" || value === current.getAttribute(name)) continue;
    if (value === null) current.removeAttribute(name);
    else current.setAttribute(name, value);
  }
  morphChildren(current, next);
}

/**
 * The node at the cursor, or for an element the next one past any text, unless it has an id.
 * @param {ChildNode | null} cursor
 * @param {Node} wanted
 */
function unkeyedMatch(cursor, wanted) {
  const node = wanted instanceof Element && cursor instanceof Text ? cursor.nextElementSibling : cursor;
  return node && !idOf(node) && !isKept(node) ? node : undefined;
}

/** @param {ChildNode} node */
function removeAndAdvance(node) {
  const next = pastKept(node.nextSibling);
  node.remove();
  return next;
}

/** @param {Node} node */
function idOf(node) {
  return node instanceof Element ? node.id : "";
}

/** @param {Node} node */
function isKept(node) {
  return node instanceof Element && node.hasAttribute("data-keep");
}

/** @param {ChildNode | null} start */
function pastKept(start) {
  let node = start;
  while (node && isKept(node)) node = node.nextSibling;
  return node;
}

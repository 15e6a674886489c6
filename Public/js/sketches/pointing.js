// While a sketch is inspected, the pointer and the tree of its views tell of each view, and lead to its code.

import { element, find } from "../site.js";
import { viewAt } from "./geometry.js";
import { outdate } from "./sketch-loader.js";
import { slotAround } from "./slots.js";
import { factsOf, marksOf, shape } from "./view-facts.js";
import { rowsOf, selectRow, viewAfter } from "./view-tree.js";

/**
 * @typedef {object} Inspection
 * @property {import("./geometry.js").View[]} views
 * @property {number} chosen The view that was clicked or walked to. It is shown while the pointer is on no other.
 * @property {HTMLElement} panel
 * @property {SVGElement} marks
 */

/** @type {WeakMap<Element, Inspection>} */
const inspections = new WeakMap();

document.addEventListener("storyshelf:sketched", ({ target }) => {
  const found = slotAround(target);
  if (found?.state.isInspected) list(found.slot);
});
document.addEventListener("pointermove", (event) => {
  const at = inspectedAt(event.target);
  if (at && event.target instanceof Element && event.target.closest(".paper, [role=tree]"))
    show(at.slot, pointedAt(event, at));
});
document.addEventListener("pointerout", ({ target, relatedTarget }) => {
  const at = inspectedAt(target);
  const stays = relatedTarget instanceof Element && relatedTarget.closest(".paper, [role=tree]");
  if (at && !stays) show(at.slot, at.inspection.chosen);
});
document.addEventListener("click", (event) => {
  const at = inspectedAt(event.target);
  if (!at || !(event.target instanceof Element && event.target.closest(".paper, [role=tree]"))) return;
  choose(at.slot, pointedAt(event, at));
  void openChosen(at.inspection);
});
document.addEventListener("keydown", (event) => {
  const at = inspectedAt(event.target);
  if (!at || event.altKey || event.metaKey || event.ctrlKey) return;
  if (event.key === "Escape") return toggleInspecting(at.slot, at.state);
  if (!(event.target instanceof Element && event.target.closest("[role=tree]"))) return;
  if (event.key === "Enter") return void openChosen(at.inspection);
  const next = viewAfter(event.key, at.inspection.views, Math.max(at.inspection.chosen, 0));
  if (next === undefined) return;
  event.preventDefault();
  choose(at.slot, next);
});
document.addEventListener("focusin", ({ target }) => {
  const at = inspectedAt(target);
  if (at && at.inspection.chosen < 0 && target instanceof Element && target.matches("[role=treeitem]"))
    choose(at.slot, 0);
});

/**
 * @param {Element} slot
 * @param {import("./slots.js").SlotState} state
 */
export function toggleInspecting(slot, state) {
  state.isInspected = !state.isInspected;
  find(".sketch", HTMLElement, slot).toggleAttribute("data-inspected", state.isInspected);
  const button = find("[data-sketch-action=point]", HTMLElement, slot);
  button.ariaPressed = String(state.isInspected);
  // A static site's sketch has its views with it. A server sends them on request.
  if (state.isInspected) return slot.querySelector("[data-views]") ? list(slot) : outdate(slot);
  inspections.get(slot)?.panel.remove();
  inspections.get(slot)?.marks.remove();
  inspections.delete(slot);
  markCode(slot, null);
  button.focus({ preventScroll: true });
}

/** @param {EventTarget | null} target */
function inspectedAt(target) {
  const found = slotAround(target);
  const inspection = found && inspections.get(found.slot);
  return found && inspection ? { ...found, inspection } : undefined;
}

/**
 * Takes the views of the drawing that a slot shows now. The reader keeps their place among them.
 * @param {Element} slot
 */
function list(slot) {
  const written = slot.querySelector("[data-views]")?.getAttribute("data-views");
  if (!written) return;
  const inspection = inspections.get(slot) ?? startInspection();
  inspections.set(slot, inspection);
  const tree = find("[role=tree]", HTMLElement, inspection.panel);
  const hadFocus = tree.matches(":focus-within");
  inspection.views = JSON.parse(written);
  inspection.chosen = Math.min(inspection.chosen, inspection.views.length - 1);
  tree.replaceChildren(...rowsOf(inspection.views));
  if (!inspection.panel.isConnected) find(".panels", HTMLElement, slot).prepend(inspection.panel);
  inspection.marks.setAttribute("viewBox", `0 0 ${sizeOf(slot).join(" ")}`);
  find(".paper", HTMLElement, slot).append(inspection.marks);
  find("[data-sketch-action=point]", HTMLElement, slot).ariaPressed = "true";
  const row = selectRow(tree, inspection.chosen);
  if (hadFocus) row?.focus({ preventScroll: true });
  show(slot, inspection.chosen);
}

/** @returns {Inspection} */
function startInspection() {
  const tree = element("ul", { role: "tree", "aria-label": "Views" });
  const panel = element(
    "div",
    { class: "views", "data-keep": "" },
    element("div", { class: "view-facts", "aria-live": "polite" }),
    tree,
  );
  return {
    views: [],
    chosen: -1,
    panel,
    marks: shape("svg", { class: "marks", "aria-hidden": "true", "data-keep": "" }),
  };
}

/** @param {Element} slot */
function sizeOf(slot) {
  const { width, height } = find(".paper > svg", SVGSVGElement, slot).viewBox.baseVal;
  return [width, height];
}

/**
 * The view under the pointer, in the picture or in the tree.
 * @param {MouseEvent} pointer
 * @param {{slot: Element, inspection: Inspection}} at
 */
function pointedAt({ target, clientX, clientY }, { slot, inspection }) {
  const row = target instanceof Element ? target.closest("[role=treeitem]") : null;
  if (row) return [...(row.parentElement?.children ?? [])].indexOf(row);
  const shown = find(".paper > img", HTMLElement, slot).getBoundingClientRect();
  const scale = sizeOf(slot)[0] / shown.width;
  return viewAt(inspection.views, (clientX - shown.left) * scale, (clientY - shown.top) * scale);
}

/**
 * @param {Element} slot
 * @param {number} index Of no view if it is negative.
 */
function show(slot, index) {
  const inspection = inspections.get(slot);
  if (!inspection) return;
  const { views, marks, panel } = inspection;
  const facts = find(".view-facts", HTMLElement, panel);
  const key = JSON.stringify([index, views[index]]);
  if (facts.dataset.shown === key) return;
  facts.dataset.shown = key;
  marks.replaceChildren(...(index < 0 ? [] : marksOf(views, index, sizeOf(slot))));
  facts.replaceChildren(
    ...(index < 0 ? ["Point at a view, or choose one below."] : factsOf(views, index, sizeOf(slot))),
  );
  if (document.querySelector("#_editor")) void import("../editor.js").then(({ linkToEditor }) => linkToEditor(facts));
}

/**
 * @param {Element} slot
 * @param {number} index
 */
function choose(slot, index) {
  const inspection = inspections.get(slot);
  if (!inspection) return;
  inspection.chosen = index;
  selectRow(find("[role=tree]", HTMLElement, inspection.panel), index)?.focus({ preventScroll: true });
  show(slot, index);
  markCode(slot, inspection.views[index]?.codeLine ?? null);
}

/**
 * @param {Element} slot
 * @param {number | null} line Of the story's code, counted from 0.
 */
function markCode(slot, line) {
  const code = slot.closest(".card")?.querySelector(":scope > .code");
  code?.querySelector("mark")?.remove();
  const text = code?.querySelector("code");
  if (!code || !text || line === null) return;
  code.querySelector(".unfold")?.setAttribute("open", "");
  const lines = (text.textContent ?? "").split("\n");
  const start = lines.slice(0, line).reduce((offset, each) => offset + each.length + 1, 0);
  const { top, height } = rangeOf(text, start, start + (lines[line]?.length ?? 0)).getBoundingClientRect();
  const mark = element("mark", { "data-line": String(line + 1) });
  mark.style.top = `${top - code.getBoundingClientRect().top}px`;
  mark.style.height = `${height}px`;
  code.append(mark);
}

/**
 * A stretch of an element's text, which may lie in several spans and wrap over several lines.
 * @param {Element} parent
 * @param {number} start
 * @param {number} end
 */
function rangeOf(parent, start, end) {
  const range = new Range();
  const texts = document.createTreeWalker(parent, NodeFilter.SHOW_TEXT);
  for (let offset = 0; texts.nextNode(); offset += texts.currentNode.textContent?.length ?? 0) {
    const length = texts.currentNode.textContent?.length ?? 0;
    if (start >= offset && start < offset + length) range.setStart(texts.currentNode, start - offset);
    if (end > offset && end <= offset + length) range.setEnd(texts.currentNode, end - offset);
  }
  return range;
}

/** @param {Inspection} inspection */
async function openChosen({ panel }) {
  const link = panel.querySelector("a[data-file]");
  if (link instanceof HTMLElement && document.querySelector("#_editor"))
    (await import("../editor.js")).openIfSetUp(link);
}

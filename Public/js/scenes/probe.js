// Says what is under the pointer in a scene's picture. All that it says is in the list of views beside that.

import { element } from "../site.js";
import { boxAt, boxesOn, PICTURE, shownPicture, sizeOf } from "./pictures.js";

/** @typedef {import("./pictures.js").Box} Box */

const ring = element("span", { class: "view-ring", "data-keep": "" });
const probe = element("div", { class: "probe", "aria-hidden": "true", hidden: "" });
/** @type {Element | undefined} */
let probed;

/**
 * @param {Box | undefined} box
 * @param {Element | undefined} picture
 */
function showRing(box, picture) {
  if (!box || !picture) return ring.remove();
  const size = sizeOf(picture);
  ring.style.left = `${(box.x * 100) / size.width}%`;
  ring.style.top = `${(box.y * 100) / size.height}%`;
  ring.style.width = `${(box.width * 100) / size.width}%`;
  ring.style.height = `${(box.height * 100) / size.height}%`;
  if (ring.parentElement !== picture) picture.append(ring);
}

/**
 * Rings the view under the pointer, and gives its row. Outside every view, that is the scene's own row.
 * @param {Element} picture
 * @param {MouseEvent} pointer
 */
function ringViewAt(picture, pointer) {
  const box = boxAt(picture, pointer);
  showRing(box, picture);
  return box?.view ?? picture.closest(".scene")?.querySelector(".view");
}

/**
 * @param {Element} view
 * @param {PointerEvent} pointer
 */
function showProbe(view, { clientX, clientY }) {
  if (view !== probed) {
    const [summary, facts] = [...view.children].map((child) => child.cloneNode(true));
    probe.replaceChildren(element("p", {}, ...summary.childNodes), facts);
    probed = view;
  }
  probe.hidden = false;
  const { width, height } = probe.getBoundingClientRect();
  const gap = 20;
  const margin = 8;
  const left = clientX + gap + width + margin > innerWidth ? clientX - gap - width : clientX + gap;
  probe.style.left = `${Math.max(margin, left)}px`;
  probe.style.top = `${Math.max(margin, Math.min(clientY + gap, innerHeight - height - margin))}px`;
}

function hideProbe() {
  probe.hidden = true;
  probed = undefined;
}

/** @param {Element | null | undefined} view A row of the list. */
function ringRow(view) {
  const picture = shownPicture(view?.closest(".scene") ?? null);
  const box = picture && boxesOn(picture).find((each) => each.view === view);
  showRing(box, picture);
}

/** The row that the reader has opened and not left. */
const pinnedRow = () => document.activeElement?.closest(".view[open]");

/**
 * Opens a view's row in the list, which is how a touch screen inspects it.
 * @param {Element} picture
 * @param {MouseEvent} click
 */
export function pin(picture, click) {
  const view = ringViewAt(picture, click);
  if (!(view instanceof HTMLDetailsElement)) return;
  for (const other of view.parentElement?.querySelectorAll("details") ?? []) other.open = other === view;
  view.parentElement?.scrollTo({ top: view.offsetTop - 8 });
  view.querySelector("summary")?.focus({ preventScroll: true });
  // The focus has ringed the view's first box, which need not be the one that was clicked.
  ringViewAt(picture, click);
  hideProbe();
}

document.body.append(probe);
document.addEventListener("pointermove", (event) => {
  if (!(event.target instanceof Element) || event.pointerType === "touch") return;
  const picture = event.target.closest(PICTURE);
  const view = picture && ringViewAt(picture, event);
  if (view) {
    showProbe(view, event);
  } else {
    hideProbe();
    ringRow(event.target.closest(".view") ?? pinnedRow());
  }
});
// A wireframe is a link with the action `pin-view`. A sketch is the same on every page, and so has no action.
document.addEventListener("click", (event) => {
  const paper =
    event.target instanceof Element && !event.target.closest(".targets") && event.target.closest(".scene .paper");
  const isSelectingText = getSelection()?.isCollapsed === false;
  if (paper && !isSelectingText) pin(paper, event);
});
document.addEventListener("storyshelf:sketched", () => ringRow(document.querySelector(".view:hover") ?? pinnedRow()));
document.addEventListener("focusin", ({ target }) => target instanceof Element && ringRow(target.closest(".view")));
document.addEventListener("keydown", ({ key }) => key === "Escape" && hideProbe());
document.addEventListener("storyshelf:updated", hideProbe);
document.documentElement.addEventListener("pointerleave", hideProbe);
addEventListener("scroll", hideProbe, { passive: true });

// Says what is under the pointer in a wireframe. All that it says is in the list of views beside the picture.

import { element } from "../site.js";

const ring = element("span", { class: "view-ring", "data-keep": "" });
const probe = element("div", { class: "probe", "aria-hidden": "true", hidden: "" });
/** @type {Element | undefined} */
let probed;

/** @param {Element} view */
const boxOf = (view) => (view.getAttribute("data-box") ?? "").split(" ").map(Number);

/** @param {Element} image In points, whatever size it is shown at. */
const sizeOf = (image) => ["width", "height"].map((side) => Number(image.getAttribute(side)));

/**
 * The smallest view at a place in the window, so that a clear view laid over others does not hide them.
 * @param {Element} mount
 * @param {{clientX: number, clientY: number}} pointer
 */
function viewAt(mount, { clientX, clientY }) {
  const image = mount.querySelector("img");
  if (!image) return undefined;
  const shown = image.getBoundingClientRect();
  const scale = sizeOf(image)[0] / shown.width;
  const x = (clientX - shown.left) * scale;
  const y = (clientY - shown.top) * scale;
  let found = /** @type {Element | undefined} */ (undefined);
  let least = Infinity;
  for (const view of mount.closest(".scene")?.querySelectorAll(".view[data-box]") ?? []) {
    const [left, top, width, height] = boxOf(view);
    const isInside = x >= left && x <= left + width && y >= top && y <= top + height;
    if (isInside && width * height <= least) [found, least] = [view, width * height];
  }
  return found ?? mount.closest(".scene")?.querySelector(".view") ?? undefined;
}

/**
 * @param {Element | null | undefined} view
 * @param {Element | null | undefined} mount
 */
function showRing(view, mount) {
  const image = mount?.querySelector("img");
  if (!mount || !image || !view?.hasAttribute("data-box")) return ring.remove();
  const [across, down] = sizeOf(image);
  const [left, top, width, height] = boxOf(view).map(
    (value, index) => `${(value * 100) / (index % 2 ? down : across)}%`,
  );
  Object.assign(ring.style, { left, top, width, height });
  if (ring.parentElement !== mount) mount.append(ring);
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

/** @param {Element | null} view A row of the list. */
const ringRow = (view) => showRing(view, view?.closest(".scene")?.querySelector("[data-shown] .mount"));

/**
 * Opens a view's row in the list, which is how a touch screen inspects it.
 * @param {Element} mount
 * @param {MouseEvent} click
 */
export function pin(mount, click) {
  const view = viewAt(mount, click);
  if (!(view instanceof HTMLDetailsElement)) return;
  for (const other of view.parentElement?.querySelectorAll("details") ?? []) other.open = other === view;
  view.parentElement?.scrollTo({ top: view.offsetTop - 8 });
  view.querySelector("summary")?.focus({ preventScroll: true });
  showRing(view, mount);
  hideProbe();
}

document.body.append(probe);
document.addEventListener("pointermove", (event) => {
  if (!(event.target instanceof Element) || event.pointerType === "touch") return;
  const mount = event.target.closest(".scene .mount");
  const view = mount && viewAt(mount, event);
  if (view) {
    showRing(view, mount);
    showProbe(view, event);
  } else {
    hideProbe();
    ringRow(event.target.closest(".view"));
  }
});
document.addEventListener("focusin", ({ target }) => target instanceof Element && ringRow(target.closest(".view")));
document.addEventListener("keydown", ({ key }) => key === "Escape" && hideProbe());
document.addEventListener("storyshelf:updated", hideProbe);
document.documentElement.addEventListener("pointerleave", hideProbe);
addEventListener("scroll", hideProbe, { passive: true });

// Addresses of one story, as the reader sees it now.

import { withChoice } from "./choice.js";
import { copy } from "./clipboard.js";
import { find, instantiate, root } from "./site.js";

/** The line below a framed story, which leads to its page. */
const FRAME_FOOT_HEIGHT = 34;

/** @param {HTMLElement} button */
export async function copyLink(button) {
  const story = button.closest(".story");
  const url = new URL(`#${story?.id}`, location.href);
  const slot = story?.querySelector("[data-sketch]:has(.drawing)");
  if (slot) (await import("./sketches/slots.js")).withState(url, slot);
  return copy(withChoice(url, true).href, button, "Copied");
}

/** @param {HTMLElement} button */
export function showEmbedCode(button) {
  const story = button.closest(".story") ?? document;
  const card = find(":scope > .card", HTMLElement, story);
  const url = new URL("iframe.html", root);
  url.searchParams.set("id", card.dataset.story ?? "");
  // The browser escapes the attributes. In a document without a window the frame loads nothing.
  const frame = document.implementation.createHTMLDocument().createElement("iframe");
  frame.src = withChoice(url, false).href;
  frame.title = `${document.querySelector("h1")?.textContent}: ${story.querySelector("h2")?.textContent}`;
  frame.width = "100%";
  frame.height = String(contentHeight(card) + FRAME_FOOT_HEIGHT);
  frame.setAttribute("loading", "lazy");
  // The page's policy forbids a style attribute, even on an element that is only turned into text.
  const code = frame.outerHTML.replace(/><\/iframe>$/, ' style="border: 0"$&');

  const dialog = /** @type {HTMLDialogElement} */ (instantiate("#_embed"));
  find("code", HTMLElement, dialog).textContent = code;
  find("a", HTMLAnchorElement, dialog).href = url.href;
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  find(".primary", HTMLElement, dialog).focus();
}

/**
 * The height that the pictures need, or else the code. Beside long code their canvas is taller than that.
 * @param {HTMLElement} card
 */
function contentHeight(card) {
  const stage = card.querySelector(".stage");
  if (!stage) return card.offsetHeight;
  // A scene's sketch has taken the place of its wireframes.
  if (stage.getClientRects().length === 0) return find(".sketch-slot", HTMLElement, card).offsetHeight;
  const pictures = [...stage.children].map((picture) => picture.getBoundingClientRect()).filter(({ height }) => height);
  const span = Math.max(...pictures.map(({ bottom }) => bottom)) - pictures[0].top;
  const { paddingTop, paddingBottom } = getComputedStyle(stage);
  const around = [...card.querySelectorAll(".canvas > :not(.stage)")].map(
    (part) => part.getBoundingClientRect().height,
  );
  const heights = [span, parseFloat(paddingTop), parseFloat(paddingBottom)];
  return Math.ceil([...heights, ...around].reduce((sum, height) => sum + height));
}

// Starts what stories need, on any page that shows one.

import { readChoice, writeChoice } from "./choice.js";
import { copy, copyCode } from "./clipboard.js";
import { markContents, sectionInView } from "./contents.js";
import { chooseEditor, linkToEditor, startEditorLinks } from "./editor.js";
import { copyLink, showEmbedCode } from "./sharing.js";
import { chooseFrom, cycle, showChoice } from "./toolbar.js";
import { showVariants } from "./variants.js";

/**
 * What each `data-action` does. One listener serves them all, so buttons that arrive in an update need no wiring.
 * @type {Record<string, ((control: HTMLElement, click: MouseEvent) => unknown) | undefined>}
 */
const actions = {
  choose: chooseFrom,
  "choose-editor": chooseEditor,
  copy: copyCode,
  "copy-link": copyLink,
  "copy-value": (button) => copy(button.getAttribute("value") ?? "", button, "Copied"),
  embed: showEmbedCode,
  inspect,
  "pin-view": async (mount, click) => (await import("./scenes/probe.js")).pin(mount, click),
  "zoom-flow": async (button) => (await import("./scenes/flow.js")).zoom(button.getAttribute("value")),
};

/** @type {Record<string, (() => unknown) | undefined>} */
const keys = {
  b: () => cycle("background"),
  d: () => cycle("appearance"),
  v: () => cycle("view"),
  i() {
    const mounts = [...(sectionInView()?.querySelectorAll("[data-shown] .mount") ?? [])];
    const mount =
      document.activeElement?.closest(".mount") ?? mounts.find((it) => it.getBoundingClientRect().bottom > 0);
    if (mount?.matches("[data-action=inspect]")) inspect(mount);
  },
};

/** @param {Element} mount */
async function inspect(mount) {
  const figure = mount.closest("figure");
  if (figure) (await import("./inspector/dialog.js")).inspect(figure);
}

function loadSketches() {
  if (document.querySelector("[data-sketch]:not(details:not([open]) *)")) import("./sketches/sketch-loader.js");
}

function show() {
  showVariants(document);
  showChoice();
  linkToEditor(document);
  if (document.querySelector("main :is(.canvas, .sketch-slot)")) writeChoice();
  if (document.querySelector(".scene")) import("./scenes/probe.js");
  loadSketches();
  if (document.querySelector(".map")) import("./scenes/flow.js");
  requestAnimationFrame(markContents);
}

document.addEventListener("click", (event) => {
  const control = event.target instanceof Element && event.target.closest("[data-action]");
  const action = control instanceof HTMLElement && actions[control.dataset.action ?? ""];
  // With a modifier, a click on a picture is one on a plain link to its file.
  if (!action || (control.matches("a") && (event.metaKey || event.ctrlKey || event.shiftKey))) return;
  event.preventDefault();
  action(control, event);
});
document.addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && chooseFrom(target));
document.addEventListener("keydown", ({ key, target, metaKey, ctrlKey, altKey }) => {
  if (metaKey || ctrlKey || altKey || document.querySelector("dialog[open]")) return;
  if (!(target instanceof Element && target.closest("input, select, textarea"))) keys[key?.toLowerCase()]?.();
});
// Folding something long pulls its button far above the window.
document.addEventListener(
  "toggle",
  ({ target }) =>
    target instanceof Element && target.matches(".unfold:not([open])") && target.scrollIntoView({ block: "nearest" }),
  true,
);
document.addEventListener("toggle", loadSketches, true);
document.addEventListener("storyshelf:updated", show);
document.addEventListener("storyshelf:sketched", () => linkToEditor(document));
document.addEventListener("storyshelf:themed", () => {
  readChoice(true);
  show();
  document.dispatchEvent(new Event("storyshelf:chosen"));
});
addEventListener("scroll", markContents, { passive: true });
addEventListener("resize", markContents);
// Going back to another story of this page restores an address from before the latest choice.
addEventListener("popstate", show);

readChoice(true);
show();
startEditorLinks();

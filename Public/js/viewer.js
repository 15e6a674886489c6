// Starts what stories need, on any page that shows one.

import { copyCode } from "./clipboard.js";
import { chooseEditor, linkToEditor, startEditorLinks } from "./editor.js";
import { chooseVariant, showVariants } from "./variants.js";

/**
 * What each `data-action` does. One listener serves them all, so buttons that arrive in an update need no wiring.
 * @type {Record<string, (button: HTMLElement) => unknown>}
 */
const actions = { copy: copyCode, "choose-variant": chooseVariant, "choose-editor": chooseEditor };

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-action]");
  if (button instanceof HTMLElement) actions[button.dataset.action ?? ""]?.(button);
});
document.addEventListener("storyshelf:updated", () => {
  showVariants(document);
  linkToEditor(document);
});

showVariants(document);
startEditorLinks();

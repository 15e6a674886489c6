import { copyCode } from "./clipboard.js";
import { chooseEditor, startEditorLinks } from "./editor.js";
import { startLiveUpdates } from "./live.js";
import { startSearch } from "./search.js";
import { startSidebar } from "./sidebar.js";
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

showVariants(document);
startSidebar();
startSearch();
startEditorLinks();
startLiveUpdates();

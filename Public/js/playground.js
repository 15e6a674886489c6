// Sends the pasted payload to the server as it is typed, and again when the contract changes.

import { morphChildren } from "./morph.js";
import { element, find } from "./site.js";

/** The delay is about the gap between two keystrokes. */
const PAUSE_MS = 120;

const form = find("#_playground", HTMLFormElement);
const text = find("textarea", HTMLTextAreaElement, form);
const isComponent = find("input", HTMLInputElement, form);
const outcome = find("#_outcome", HTMLElement);
let latest = new AbortController();
let timer = 0;

async function check() {
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  if (!text.value.trim()) return outcome.replaceChildren();
  try {
    const url = `./?as=${isComponent.checked ? "component" : "screen"}`;
    const response = await fetch(url, { method: "POST", body: text.value, signal });
    if (!response.ok) throw new Error((await response.json()).detail);
    morphChildren(outcome, new DOMParser().parseFromString(await response.text(), "text/html").body);
  } catch (error) {
    if (signal.aborted) return;
    const cause = error instanceof Error ? error.message : "";
    outcome.replaceChildren(
      element("p", { class: "notice error", role: "alert" }, `The payload was not checked. ${cause}`),
    );
  }
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(check, PAUSE_MS);
});
document.addEventListener("storyshelf:updated", check);
check();

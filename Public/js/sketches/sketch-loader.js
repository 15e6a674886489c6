// Draws a sketch in each slot. It does so when the slot comes into view, and again when the repository, the reader's
// choice or the slot's own state changes.

import { choice, isThemeDark } from "../choice.js";
import { morphChildren } from "../morph.js";
import { keepingPlace } from "../place.js";
import { element, find } from "../site.js";
import { addressOf, answerFor, parse, reduceToPicture } from "./answers.js";
import { offerSettings, SETTINGS, showWhatIsNotFollowed } from "./settings.js";
import { isComparison, requestFor, slotAround, startState, states, writeState } from "./slots.js";

/** @typedef {import("./slots.js").SlotState} SlotState */

/** A page with no sketch in view does without these styles. */
const styles = Promise.all(["canvas", "drawings"].map(loadSheet));

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      const state = states.get(target);
      if (state) state.isSeen = isIntersecting;
      void refresh(target);
    }
  },
  { rootMargin: "400px" },
);

document.addEventListener("storyshelf:updated", collect);
for (const name of ["storyshelf:revised", "storyshelf:chosen"]) {
  document.addEventListener(name, () => {
    for (const slot of states.keys()) outdate(slot);
  });
}
document.addEventListener("input", ({ target }) => {
  const found = slotAround(target);
  if (!found || !(target && "name" in target && "value" in target) || !target.name) return;
  const value = target instanceof HTMLInputElement && target.type === "checkbox" ? target.checked : target.value;
  found.state.inputs.set(String(target.name), String(value));
  change(found.slot);
});
document.addEventListener("reset", ({ target }) => {
  const found = slotAround(target);
  if (!found) return;
  found.state.inputs.clear();
  change(found.slot);
});
document.addEventListener("submit", (event) => slotAround(event.target) && event.preventDefault());
document.addEventListener("click", async ({ target }) => {
  const tool = target instanceof Element && target.closest("[data-sketch-action]")?.getAttribute("data-sketch-action");
  const found = slotAround(target);
  if (!found) return;
  if (tool === "point") (await import("./pointing.js")).toggleInspecting(found.slot, found.state);
  if (tool === "grid") (await import("./grid.js")).showGrid(found.slot, found.state);
  if (tool !== "undo" && tool !== "restart") return;
  found.state.events = tool === "undo" ? found.state.events.slice(0, -1) : [];
  // The button goes with the last event.
  if (found.state.events.length === 0) found.slot.querySelector("button")?.focus({ preventScroll: true });
  change(found.slot);
});
collect();

/** @param {string} name */
function loadSheet(name) {
  const id = `_${name}-sheet`;
  if (document.getElementById(id)) return;
  const href = new URL(`../../css/${name}.css`, import.meta.url).href;
  const sheet = element("link", { rel: "stylesheet", id, href });
  document.head.append(sheet);
  return new Promise((resolve) => {
    for (const outcome of ["load", "error"]) sheet.addEventListener(outcome, resolve);
  });
}

function collect() {
  if ("lacksSketches" in document.documentElement.dataset) return;
  for (const slot of states.keys()) {
    if (slot.isConnected && slot.hasAttribute("data-sketch")) continue;
    observer.unobserve(slot);
    states.delete(slot);
    slot.querySelector(".miniature")?.remove();
  }
  for (const slot of document.querySelectorAll("[data-sketch]")) {
    if (states.has(slot)) continue;
    startState(slot);
    observer.observe(slot);
  }
  offerSettings();
}

/**
 * Draws a slot again after the reader has changed its state.
 * @param {Element} slot
 */
export function change(slot) {
  writeState(slot);
  outdate(slot);
}

/** @param {Element} slot */
export function outdate(slot) {
  const state = states.get(slot);
  if (state) state.isStale = true;
  void refresh(slot);
}

/**
 * Draws a slot if it is in view and out of date. It makes one request at a time, so that an old answer never overtakes
 * a new one.
 * @param {Element} slot
 */
async function refresh(slot) {
  const state = states.get(slot);
  if (!state?.isSeen || !state.isStale || state.isLoading) return;
  state.isStale = false;
  state.isLoading = true;
  await (slot.matches(".cover") ? drawTile(slot, state) : draw(slot, state)).catch(() => {
    // When the server is back it announces a revision, which makes this try again.
    state.shown = "";
    slot.querySelector(".drawing")?.classList.add("outdated");
  });
  state.isLoading = false;
  await refresh(slot);
}

/**
 * The reader's settings that a slot follows. A comparison follows its snapshot, which the appearance chooses.
 * @param {Element} slot
 * @returns {[string, string][]}
 */
export function settingsOf(slot) {
  const followed = SETTINGS.filter((name) => choice[name] && (name === "appearance" || !isComparison(slot)));
  return followed.map((name) => [name, choice[name] ?? ""]);
}

/**
 * @param {Element} slot
 * @param {SlotState} state
 */
async function draw(slot, state) {
  const events = [...state.events];
  const parameters = [...settingsOf(slot), ...requestFor(slot, state)];
  if (state.isInspected) parameters.push(["views", "all"]);
  const [answer] = await Promise.all([answerFor(slot, parameters), styles]);
  if (state.shown === parameters + answer) return;
  state.shown = parameters + answer;
  const next = parse(answer);
  // These addresses start at the sketch's own page, which lies deeper than this one.
  for (const [selector, name] of [
    ["img.under", "src"],
    [".origin a[href]", "href"],
  ]) {
    for (const part of next.querySelectorAll(selector)) {
      part.setAttribute(name, new URL(part.getAttribute(name) ?? "", addressOf(slot)).href);
    }
  }
  showWhatIsNotFollowed(next);
  const holder = find("[data-keep]", HTMLElement, slot);
  holder.toggleAttribute("data-changed", state.inputs.size > 0);
  if (keepsLastDrawing(holder, next)) return;
  const playing = next.querySelector(".targets, .actions") ? await import("./playing.js") : undefined;
  const hadFocus = holder.querySelector(".targets:focus-within") !== null;
  // A sketch that arrives above the story being read must not move it.
  keepingPlace(() => {
    morphChildren(holder, next);
    offerSettings();
  });
  playing?.takeUpAnswer(slot, events, hadFocus);
  if (holder.querySelector(".wipe")) (await import("./comparison.js")).showComparison(holder);
  slot.dispatchEvent(new Event("storyshelf:sketched", { bubbles: true }));
}

/**
 * Half-typed code is the usual cause of a refusal, so the page keeps its shape, and dims the last drawing.
 * @param {HTMLElement} holder
 * @param {HTMLElement} next
 */
function keepsLastDrawing(holder, next) {
  const last = holder.querySelector(".drawing");
  const refusal = next.querySelector(".refusal");
  holder.querySelector(".drawing + .refusal")?.remove();
  if (!last || !refusal) return false;
  last.classList.add("outdated");
  last.after(refusal);
  return true;
}

/**
 * A tile follows the theme and no other choice, as the tile of a snapshot does.
 * @param {Element} slot
 * @param {SlotState} state
 */
async function drawTile(slot, state) {
  const [answer] = await Promise.all([answerFor(slot, isThemeDark() ? [["appearance", "dark"]] : []), styles]);
  if (state.shown === answer) return;
  state.shown = answer;
  const holder = find("[data-keep]", HTMLElement, slot);
  const next = parse(answer);
  reduceToPicture(next);
  morphChildren(holder, next);
  const size = holder.querySelector("svg")?.viewBox.baseVal;
  if (!size) return;
  // Of a mostly empty screen, the tile shows only the band that has its content.
  const [top, bottom] = holder.querySelector("[data-band]")?.getAttribute("data-band")?.split(" ").map(Number) ?? [
    0,
    size.height,
  ];
  holder.style.setProperty("--ratio", String(size.width / (bottom - top)));
  holder.style.setProperty("--band-position", `${(100 * top) / Math.max(1, size.height - (bottom - top))}%`);
}

// Draws a sketch in each slot, which is an element with `data-sketch`. It does so when the slot comes into view, and
// again when the repository or the reader's choice changes.

import { choice } from "../choice.js";
import { morphChildren } from "../morph.js";
import { keepingPlace } from "../place.js";
import { find, isLive } from "../site.js";
import { offerSettings, SETTINGS, showWhatIsNotFollowed } from "./settings.js";

/**
 * What is known of one slot.
 * @typedef {object} SlotState
 * @property {boolean} isSeen
 * @property {boolean} isStale
 * @property {boolean} isLoading
 * @property {Map<string, string>} inputs What the reader has put in the controls.
 * @property {string} shown The address and the answer that it shows.
 */

/** @type {Map<Element, SlotState>} */
const states = new Map();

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
  const slot = target instanceof Element && target.closest("[data-sketch]");
  if (!slot || !("name" in target && "value" in target) || !target.name) return;
  const value = target instanceof HTMLInputElement && target.type === "checkbox" ? target.checked : target.value;
  states.get(slot)?.inputs.set(String(target.name), String(value));
  outdate(slot);
});
document.addEventListener("reset", (event) => {
  const slot = event.target instanceof Element && event.target.closest("[data-sketch]");
  if (!slot) return;
  states.get(slot)?.inputs.clear();
  outdate(slot);
});
document.addEventListener("submit", (event) => {
  if (event.target instanceof Element && event.target.closest("[data-sketch]")) event.preventDefault();
});
collect();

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
    states.set(slot, { isSeen: false, isStale: true, isLoading: false, inputs: new Map(), shown: "" });
    observer.observe(slot);
  }
  offerSettings();
}

/** @param {Element} slot */
function outdate(slot) {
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
  await draw(slot, state).catch(() => {
    // When the server is back it announces a revision, which makes this try again.
    state.shown = "";
    slot.querySelector(".drawing")?.classList.add("outdated");
  });
  state.isLoading = false;
  await refresh(slot);
}

/**
 * @param {Element} slot
 * @param {SlotState} state
 */
async function draw(slot, state) {
  const holder = find("[data-keep]", HTMLElement, slot);
  const isTile = holder.matches(".miniature");
  const url = new URL(slot.getAttribute("data-sketch") ?? "", location.href);
  const isComparison = slot.closest(".comparison") !== null || slot.querySelector(".wipe") !== null;
  // A gallery's tile ignores the reader's choice, as the tile of a snapshot does. A comparison follows its snapshot,
  // which the appearance chooses.
  const followed = isTile ? [] : SETTINGS.filter((name) => !isComparison || name === "appearance");
  const chosen = new URLSearchParams(followed.flatMap((name) => (choice[name] ? [[name, choice[name]]] : [])));
  for (const [name, value] of state.inputs) chosen.set(isComparison ? name : `in.${name}`, value);
  if (isLive) for (const [name, value] of [...chosen, ["from", "page"]]) url.searchParams.set(name, value);
  let answer = await textAt(url);
  if (!isLive && chosen.get("appearance") === "dark" && parse(answer).querySelector("[data-has-dark-page]")) {
    answer = await textAt(new URL("dark/", url));
  }
  if (state.shown === chosen + answer) return;
  state.shown = chosen + answer;
  const next = parse(answer);
  // The snapshot's address starts at the sketch's own page, which lies deeper than this one.
  for (const image of next.querySelectorAll("img.under")) {
    image.setAttribute("src", new URL(image.getAttribute("src") ?? "", url).href);
  }
  if (isTile) reduceToMiniature(next);
  else showWhatIsNotFollowed(next);
  holder.toggleAttribute("data-changed", state.inputs.size > 0);
  const last = holder.querySelector(".drawing");
  const refusal = next.querySelector(".refusal");
  holder.querySelector(".drawing + .refusal")?.remove();
  // Half-typed code is the usual cause, so the page keeps its shape.
  if (last && refusal) {
    last.classList.add("outdated");
    return last.after(refusal);
  }
  if (isTile) return showInTile(next, holder);
  // A sketch that arrives above the story being read must not move it.
  keepingPlace(() => {
    morphChildren(holder, next);
    offerSettings();
  });
  if (holder.querySelector(".wipe")) (await import("./comparison.js")).showComparison(holder);
  document.dispatchEvent(new Event("storyshelf:sketched"));
}

/** @param {string} html The page of one sketch. */
function parse(html) {
  return find(".sketch", HTMLElement, new DOMParser().parseFromString(html, "text/html"));
}

/**
 * Leaves only the picture and its marks, since a tile is one link.
 * @param {HTMLElement} sketch
 */
function reduceToMiniature(sketch) {
  for (const rest of sketch.querySelectorAll(":scope > :not(.drawing), foreignObject")) rest.remove();
  if (!sketch.firstElementChild) sketch.replaceChildren();
}

/**
 * @param {HTMLElement} sketch
 * @param {HTMLElement} holder
 */
function showInTile(sketch, holder) {
  morphChildren(holder, sketch);
  const size = holder.querySelector("svg")?.viewBox.baseVal;
  if (size) holder.style.setProperty("--ratio", String(size.width / size.height));
}

/** @param {URL} url */
async function textAt(url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  return response.text();
}

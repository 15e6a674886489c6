// Fills each `[data-sketch]` when it comes into view, and again when the repository or the reader's choice changes.

import { choice } from "../choice.js";
import { morphChildren } from "../morph.js";
import { element, find, isLive } from "../site.js";
import { dress, fit } from "./drawing.js";
import { offerSettings } from "./settings.js";

const SETTINGS = ["appearance", "direction", "textSize", "locale", "width"];

/**
 * @typedef {object} Easel
 * @property {boolean} isSeen
 * @property {boolean} isStale
 * @property {boolean} isLoading
 * @property {Map<string, string>} inputs What the reader has put in the controls.
 * @property {string} shown The address and the answer that it shows.
 */

/** @type {Map<Element, Easel>} */
const easels = new Map();

/** Most pages draw nothing, so they go without this. */
const styles = new Promise((resolve) => {
  const link = element("link", {
    rel: "stylesheet",
    href: new URL("../../css/sketch-views.css", import.meta.url).href,
  });
  link.addEventListener("load", resolve);
  document.head.append(link);
});

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      const easel = easels.get(target);
      if (easel) easel.isSeen = isIntersecting;
      void refresh(target);
    }
  },
  { rootMargin: "400px" },
);

document.addEventListener("storyshelf:updated", collect);
for (const name of ["storyshelf:revised", "storyshelf:chosen"]) {
  document.addEventListener(name, () => {
    for (const place of easels.keys()) outdate(place);
  });
}
document.addEventListener("input", ({ target }) => {
  const place = target instanceof Element && target.closest("[data-sketch]");
  if (!place || !("name" in target && "value" in target)) return;
  const value = target instanceof HTMLInputElement && target.type === "checkbox" ? target.checked : target.value;
  easels.get(place)?.inputs.set(String(target.name), String(value));
  outdate(place);
});
document.addEventListener("reset", (event) => {
  const place = event.target instanceof Element && event.target.closest("[data-sketch]");
  if (!place) return;
  easels.get(place)?.inputs.clear();
  outdate(place);
});
document.addEventListener("submit", (event) => {
  if (event.target instanceof Element && event.target.closest("[data-sketch]")) event.preventDefault();
});
collect();

function collect() {
  if ("lacksSketches" in document.documentElement.dataset) return;
  for (const place of easels.keys()) {
    if (place.isConnected && place.hasAttribute("data-sketch")) continue;
    observer.unobserve(place);
    easels.delete(place);
    place.querySelector(".miniature")?.remove();
  }
  for (const place of document.querySelectorAll("[data-sketch]")) {
    if (easels.has(place)) continue;
    easels.set(place, { isSeen: false, isStale: true, isLoading: false, inputs: new Map(), shown: "" });
    observer.observe(place);
  }
  offerSettings();
}

/** @param {Element} place */
function outdate(place) {
  const easel = easels.get(place);
  if (easel) easel.isStale = true;
  void refresh(place);
}

/**
 * One request at a time, so that an old answer never overtakes a new one.
 * @param {Element} place
 */
async function refresh(place) {
  const easel = easels.get(place);
  if (!easel?.isSeen || !easel.isStale || easel.isLoading) return;
  [easel.isStale, easel.isLoading] = [false, true];
  await draw(place, easel).catch(() => {
    // The server's return is a revision, which tries again.
    easel.shown = "";
    place.querySelector(".drawing")?.classList.add("outdated");
  });
  easel.isLoading = false;
  await refresh(place);
}

/**
 * @param {Element} place
 * @param {Easel} easel
 */
async function draw(place, easel) {
  const holder = find("[data-keep]", HTMLElement, place);
  const isTile = holder.matches(".miniature");
  const url = new URL(place.getAttribute("data-sketch") ?? "", location.href);
  // A tile stays as it is, as one of a snapshot does.
  const chosen = new URLSearchParams(
    isTile ? [] : SETTINGS.flatMap((name) => (choice[name] ? [[name, choice[name]]] : [])),
  );
  for (const [name, value] of easel.inputs) chosen.set(`in.${name}`, value);
  if (isLive) for (const [name, value] of [...chosen, ["from", "page"]]) url.searchParams.set(name, value);
  let answer = await textAt(url);
  if (!isLive && chosen.get("appearance") === "dark" && answer.includes(" data-reads-appearance>")) {
    answer = await textAt(new URL("dark/", url));
  }
  if (easel.shown === chosen + answer) return;
  easel.shown = chosen + answer;
  const next = find(".sketch", HTMLElement, new DOMParser().parseFromString(answer, "text/html"));
  if (isTile) for (const rest of next.querySelectorAll(":scope > :not(.drawing), .k-screen + *")) rest.remove();
  if (isTile && !next.firstElementChild) next.replaceChildren();
  await styles;
  holder.toggleAttribute("data-changed", easel.inputs.size > 0);
  const [last, refusal] = [holder.querySelector(".drawing"), next.querySelector(".refusal")];
  holder.querySelector(".drawing + .refusal")?.remove();
  // Half-typed code is the usual cause, so the page keeps its shape.
  if (last && refusal) {
    last.classList.add("outdated");
    return last.after(refusal);
  }
  morphChildren(holder, next);
  const drawing = holder.querySelector(".drawing");
  if (!(drawing instanceof HTMLElement)) return;
  dress(drawing, isTile ? {} : choice);
  if (isTile) fit(drawing, holder);
  else offerSettings();
}

/** @param {URL} url */
async function textAt(url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  return response.text();
}

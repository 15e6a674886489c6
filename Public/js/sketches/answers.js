// Asks the site for a sketch's page.

import { find, isLive } from "../site.js";

/**
 * A static site has only a light page, and a dark one where that differs.
 * @param {Element} slot
 * @param {[string, string][]} parameters
 */
export async function answerFor(slot, parameters) {
  const url = addressOf(slot);
  const query = new URLSearchParams(parameters);
  if (isLive) {
    // The page of one sketch may have been opened with settings that the slot does not follow.
    if (url.searchParams.has("like") && !query.has("like")) query.set("like", url.searchParams.get("like") ?? "");
    query.set("from", "page");
    url.search = String(query);
  }
  const answer = await textAt(url);
  const hasOwnPage =
    !isLive && query.get("appearance") === "dark" && parse(answer).querySelector("[data-has-dark-page]");
  return hasOwnPage ? textAt(new URL("dark/", url)) : answer;
}

/** @param {Element} slot */
export const addressOf = (slot) => new URL(slot.getAttribute("data-sketch") ?? "", location.href);

/** @param {string} html The page of one sketch. */
export function parse(html) {
  return find(".sketch", HTMLElement, new DOMParser().parseFromString(html, "text/html"));
}

/**
 * Leaves only the picture, for a tile or a cell.
 * @param {HTMLElement} sketch
 */
export function reduceToPicture(sketch) {
  const drawing = sketch.querySelector(".drawing");
  for (const rest of sketch.querySelectorAll(".tools, .targets, foreignObject")) rest.remove();
  drawing?.removeAttribute("data-views");
  const origin = sketch.querySelector(".origin")?.getAttribute("data-kind");
  if (origin) drawing?.setAttribute("data-origin", origin);
  sketch.replaceChildren(...(drawing ? [drawing] : []));
}

/** @param {URL} url */
async function textAt(url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  return response.text();
}

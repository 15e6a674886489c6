// The bare page of one story. It obeys its address alone: every reader of a wiki sees the same.

import { readChoice, withChoice } from "./choice.js";
import { copyCode } from "./clipboard.js";
import { morphChildren } from "./morph.js";
import { find, isLive, root } from "./site.js";
import { showVariants } from "./variants.js";

/**
 * A wiki page may hold more frames than the six event streams that a browser allows, so a frame asks instead. The
 * answer is nearly always an empty 304.
 */
const POLL_MS = 2000;

const id = new URLSearchParams(location.search).get("id") ?? "";
const main = find("main", HTMLElement);
let lastAnswer = "";

/** @param {string} html */
const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/** A static site has one bare page for all stories, so it takes this one from its component's page. */
async function lookUp() {
  const [, component, anchor] = /^([^/.]+?)--(.+)/.exec(id) ?? [];
  if (!component) return false;
  const address = new URL(`components/${encodeURIComponent(component)}/`, root);
  const response = await fetch(address);
  if (!response.ok) return false;
  const page = parse(await response.text());
  const story = page.getElementById(anchor);
  const card = story?.querySelector(":scope > .card");
  if (!story || !card) return false;
  for (const name of ["src", "href", "data-sketch"]) {
    for (const element of card.querySelectorAll(`[${name}]`)) {
      element.setAttribute(name, new URL(element.getAttribute(name) ?? "", address).href);
    }
  }
  document.title = `${page.querySelector("h1")?.textContent} › ${story.querySelector("h2")?.textContent}`;
  const href = new URL(`#${anchor}`, address).href;
  Object.assign(find("#_page", HTMLAnchorElement), { href, textContent: document.title });
  find("#_story", HTMLElement).append(card);
  return true;
}

async function refresh() {
  const response = await fetch(location.href, { cache: "no-cache" });
  const answer = await response.text();
  document.dispatchEvent(new Event("storyshelf:revised"));
  if (answer === lastAnswer) return;
  const next = parse(answer);
  // The answer may be a proxy's error page, or the page of the first scan after a restart.
  if (!next.getElementById("_found")) return;
  lastAnswer = answer;
  document.title = next.title;
  morphChildren(main, find("main", HTMLElement, next));
  document.dispatchEvent(new Event("storyshelf:updated"));
  show();
}

async function follow() {
  // While the server is away, the last picture stays.
  if (!document.hidden) await refresh().catch(() => {});
  setTimeout(follow, POLL_MS);
}

function show() {
  showVariants(main);
  if (main.querySelector("[data-sketch]")) import("./sketches/sketch-loader.js");
  const link = find("#_page", HTMLAnchorElement);
  link.href = withChoice(new URL(link.href), true).href;
  for (const mount of main.querySelectorAll("a")) mount.target = "_blank";
  if (id) document.getElementById("_id")?.replaceChildren(`“${id}”`);
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.action === "copy") copyCode(target);
});

readChoice(false);
if (isLive) setTimeout(follow, POLL_MS);
else find((await lookUp().catch(() => false)) ? "#_found" : "#_unknown", HTMLElement).hidden = false;
show();

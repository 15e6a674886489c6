// The bare page of one story. It obeys its address alone: every reader of a wiki sees the same.

import { readChoice, withChoice } from "./choice.js";
import { copyCode } from "./clipboard.js";
import { morphChildren } from "./morph.js";
import { find, root } from "./site.js";
import { showVariants } from "./variants.js";

/**
 * A wiki page may hold more frames than the six event streams that a browser allows, so a frame asks instead. The
 * answer is nearly always an empty 304.
 */
const POLL_MS = 2000;

const id = new URLSearchParams(location.search).get("id") ?? "";
const holder = find("#_story", HTMLElement);
const link = find("#_page", HTMLAnchorElement);
let lastAnswer = "";

/** Takes the story from its component's page, which is all that a static site has. */
async function load() {
  const [, component, anchor] = /^([^/.]+?)--(.+)/.exec(id) ?? [];
  if (!component) return sayUnknown();
  const address = new URL(`components/${encodeURIComponent(component)}/`, root);
  const response = await fetch(address, { cache: "no-cache" });
  if (response.status === 404) return sayUnknown();
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  const answer = await response.text();
  if (answer === lastAnswer) return;
  const page = new DOMParser().parseFromString(answer, "text/html");
  const story = page.getElementById(anchor);
  const card = story?.querySelector(":scope > .card");
  if (!story || !card) return sayUnknown();
  lastAnswer = answer;
  for (const name of ["src", "href"]) {
    for (const element of card.querySelectorAll(`[${name}]`)) {
      element.setAttribute(name, new URL(element.getAttribute(name) ?? "", address).href);
    }
  }
  document.title = `${page.querySelector("h1")?.textContent} › ${story.querySelector("h2")?.textContent}`;
  link.textContent = document.title;
  link.href = new URL(`#${anchor}`, address).href;
  const next = page.createElement("div");
  next.append(card);
  morphChildren(holder, next);
  find("#_unknown", HTMLElement).hidden = true;
  find("#_found", HTMLElement).hidden = false;
  show();
}

function show() {
  showVariants(holder);
  link.href = withChoice(new URL(link.href), true).href;
  for (const mount of holder.querySelectorAll("a")) mount.target = "_blank";
}

function sayUnknown() {
  lastAnswer = "";
  find("#_id", HTMLElement).textContent = id ? ` “${id}”` : "";
  find("#_unknown", HTMLElement).hidden = false;
  find("#_found", HTMLElement).hidden = true;
}

async function follow() {
  // While the server is away, the last picture stays.
  if (!document.hidden) await load().catch(() => {});
  setTimeout(follow, POLL_MS);
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.action === "copy") copyCode(target);
});

readChoice(false);
show();
if (document.documentElement.hasAttribute("data-live")) follow();
else load().catch(sayUnknown);

// The search page and the 404 page. A static host cannot fill them in, so there the browser does.

import { marked, resultLink, search } from "./results.js";
import { element, find, isLive } from "./site.js";
import { decoded, here } from "./tree.js";

const results = find("#_results", HTMLElement);
const isSearch = Boolean(document.querySelector(".page-search"));
const guess = decoded(here.split("/").findLast(Boolean) ?? "").replace(/\.html$/, "");
const query = isSearch ? (new URLSearchParams(location.search).get("q") ?? "").trim() : guess;

if (isLive) {
  for (const name of results.querySelectorAll(".name")) name.replaceChildren(...marked(name.textContent ?? "", query));
} else if (query) {
  if (isSearch) {
    find("h1", HTMLElement).textContent = `Results for “${query}”`;
    find("main input", HTMLInputElement).value = query;
  }
  const found = await search(query, Number(results.dataset.limit)).catch(() => null);
  const rows = (found ?? []).map((result) => element("li", {}, resultLink(result, query)));
  find("ul", HTMLElement, results).replaceChildren(...rows);
  results.hidden = rows.length === 0;
  const outcome = document.querySelector("#_outcome");
  if (outcome && !rows.length) outcome.textContent = found ? "Nothing matches." : "Search is not available right now.";
}

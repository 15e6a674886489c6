// Asks for search results, of the server or of the static site's own data, and draws them.

import { address, element, isLive, load, root } from "./site.js";

/**
 * @typedef {{type: string, name: string, url: string, context: string, summary?: string | null,
 *   thumbnail?: {url: string} | null, swatch?: string | null}} Result
 */

/**
 * @param {string} query
 * @param {number} limit
 * @param {AbortSignal} [signal]
 * @returns {Promise<Result[]>}
 */
export async function search(query, limit, signal) {
  if (!isLive) return (await import(new URL("static-search.js", import.meta.url).href)).search(root, query, limit);
  const parameters = new URLSearchParams({ q: query, limit: String(limit) });
  return (await (await load(`api/v1/search?${parameters}`, signal)).json()).results;
}

/**
 * Builds one row of results. Keep it the same as a row of `parts/results`.
 * @param {Result} result
 * @param {string} query
 */
export function resultLink({ type, name, url, context, summary, thumbnail, swatch }, query) {
  const image = thumbnail ? [element("img", { src: address(thumbnail.url), alt: "", loading: "lazy" })] : [];
  const detail = [context, summary].filter(Boolean).join(" · ");
  const text = [element("span", { class: "name" }, ...marked(name, query)), " "];
  const thumb = element("span", { class: "thumb" }, ...image);
  if (swatch) thumb.appendChild(element("span", { class: "swatch" })).style.background = swatch;
  return element(
    "a",
    { class: "result", href: address(url) },
    thumb,
    element(
      "span",
      { class: "lines" },
      ...text,
      element("span", { class: "context" }, ...marked(detail, query, false)),
    ),
    element("span", { class: "type" }, type),
  );
}

/** @param {string} text */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("đ", "d");

/**
 * The text, with a `<mark>` round each part that the query spells, whatever the case and accents.
 * @param {string} text
 * @param {string} query
 * @param {boolean} isName Whether a word may also be its initials, as `PB` is for `PrimaryButton`.
 */
export function marked(text, query, isName = true) {
  const letters = text.match(/\P{M}\p{M}*/gu) ?? [];
  const plain = letters.map(folded);
  const whole = plain.join("");
  /** For each code unit of `whole`, the letter that it came from. */
  const origins = plain.flatMap((units, index) => Array(units.length).fill(index));
  const capitals = [...letters.keys()].filter((at) => /\p{Lu}/u.test(letters[at]) || !letters[at - 1]?.trim());
  const hits = new Set();
  for (const word of folded(query).split(/\s+/).filter(Boolean)) {
    const initial = isName
      ? capitals
          .map((index) => plain[index][0])
          .join("")
          .indexOf(word)
      : -1;
    const start = whole.indexOf(word);
    const [source, from] = start < 0 ? [capitals, initial] : [origins, start];
    if (from >= 0) for (const index of source.slice(from, from + word.length)) hits.add(index);
  }
  /** @type {string[]} Plain and marked in turn. */
  const runs = [""];
  letters.forEach((letter, index) => {
    if (hits.has(index) === (runs.length % 2 === 1)) runs.push("");
    runs[runs.length - 1] += letter;
  });
  return runs.map((run, index) => (index % 2 ? element("mark", {}, run) : run));
}

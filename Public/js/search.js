import { find, instantiate, root } from "./site.js";

/** @typedef {{type: string, name: string, url: string, context: string, image: string | null}} Result */

/** As many as fit without scrolling. Enter with none chosen goes to the page that lists more. */
const MOST_SUGGESTIONS = 12;

const field = find("#_query", HTMLInputElement);
const panel = find(".suggestions", HTMLElement);
const list = find("#_suggestions", HTMLElement);
let request = new AbortController();
let suggesting = Promise.resolve();

/** Adds suggestions to the search form, which works without them. */
export function startSearch() {
  field.addEventListener("input", suggest);
  field.addEventListener("focus", suggest);
  field.addEventListener("blur", close);
  field.addEventListener("keydown", steer);
  // A press on a suggestion would otherwise blur the field, and close the list before the click.
  panel.addEventListener("mousedown", (event) => event.preventDefault());
  panel.addEventListener("click", () => field.blur());
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (!(event.metaKey || event.ctrlKey ? event.key === "k" : event.key === "/" && !isTyping)) return;
    event.preventDefault();
    field.focus();
    field.select();
  });
}

function suggest() {
  const query = field.value.trim();
  if (!query) return close();
  request.abort();
  request = new AbortController();
  const { signal } = request;
  suggesting = search(query, signal).then(
    (results) => show(results, results.length ? "" : "Nothing matches."),
    () => (signal.aborted ? undefined : show([], "Search is not available right now.")),
  );
}

/**
 * @param {string} query
 * @param {AbortSignal} signal
 * @returns {Promise<Result[]>}
 */
async function search(query, signal) {
  const parameters = new URLSearchParams({ q: query, limit: String(MOST_SUGGESTIONS) });
  const response = await fetch(new URL(`api/v1/search?${parameters}`, root), { signal });
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  return (await response.json()).results;
}

/**
 * @param {Result[]} results
 * @param {string} message
 */
function show(results, message) {
  list.replaceChildren(...results.map(suggestion));
  find("p", HTMLElement, panel).textContent = message;
  panel.hidden = false;
  field.ariaExpanded = "true";
  select(list.firstElementChild);
}

/**
 * @param {Result} result
 * @param {number} index
 */
function suggestion(result, index) {
  const row = instantiate("#_suggestion");
  row.id = `_suggestion-${index}`;
  row.setAttribute("href", new URL(result.url, root).href);
  for (const key of /** @type {const} */ (["name", "context", "type"])) {
    find(`.${key}`, HTMLElement, row).textContent = result[key];
  }
  const image = find("img", HTMLImageElement, row);
  if (result.image) image.src = new URL(result.image, root).href;
  else image.remove();
  return row;
}

function close() {
  request.abort();
  panel.hidden = true;
  field.ariaExpanded = "false";
  select(null);
}

const selected = () => list.querySelector('[aria-selected="true"]');

/** @param {Element | null} row */
function select(row) {
  for (const each of list.children) each.ariaSelected = String(each === row);
  if (row) field.setAttribute("aria-activedescendant", row.id);
  else field.removeAttribute("aria-activedescendant");
  row?.scrollIntoView({ block: "nearest" });
}

/** @param {KeyboardEvent} event */
async function steer(event) {
  // An input method uses these keys to pick its characters.
  if (event.isComposing || !["ArrowDown", "ArrowUp", "Escape", "Enter"].includes(event.key)) return;
  event.preventDefault();
  if (event.key === "Escape") return field.blur();
  const row = selected();
  if (event.key === "ArrowDown") return select(row ? row.nextElementSibling : list.firstElementChild);
  if (event.key === "ArrowUp") return select(row ? row.previousElementSibling : list.lastElementChild);
  // A quick Enter means the best result for what was typed, not for what is still on show.
  await suggesting;
  const chosen = selected();
  if (chosen instanceof HTMLElement) chosen.click();
  else field.form?.submit();
}

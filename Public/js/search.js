// The search palette. Without JavaScript the bar has a plain form in its place.

import { resultLink, search } from "./results.js";
import { find } from "./site.js";

/** This many results fill two screens of the list. Shift+Enter goes to the page that lists more. */
const MOST_SUGGESTIONS = 16;

const dialog = find("#_palette", HTMLDialogElement);
const field = find("#_query", HTMLInputElement);
const list = find("#_suggestions", HTMLElement);
const status = find('[role="status"]', HTMLElement, dialog);
const hint = status.textContent ?? "";
let request = new AbortController();
let suggesting = Promise.resolve();

export function startSearch() {
  find("#_find", HTMLElement).addEventListener("click", openSearch);
  // Half-composed syllables would match nothing, so an input method's text is searched once it is settled.
  field.addEventListener("input", (event) => (event instanceof InputEvent && event.isComposing) || suggest());
  field.addEventListener("compositionend", suggest);
  field.addEventListener("keydown", steer);
  list.addEventListener("click", () => dialog.close());
  list.addEventListener("mousemove", ({ target }) => {
    const row = target instanceof Element && target.closest("a");
    if (row && row !== selected()) select(row);
  });
}

export function openSearch() {
  if (!dialog.open) dialog.showModal();
  field.select();
  suggest();
}

function suggest() {
  const query = field.value.trim();
  request.abort();
  request = new AbortController();
  const { signal } = request;
  if (!query) return show([], hint);
  suggesting = search(query, MOST_SUGGESTIONS, signal).then(
    (results) => {
      const rows = results.map((result) => resultLink(result, query));
      const all = `${rows.length} ${rows.length === 1 ? "result" : "results"}`;
      const count = rows.length < MOST_SUGGESTIONS ? all : `The best ${all}. Shift+Enter lists more.`;
      if (!signal.aborted) show(rows, rows.length ? count : `Nothing matches “${query}”.`);
    },
    () => (signal.aborted ? undefined : show([], "Search is not available right now.")),
  );
}

/**
 * @param {HTMLElement[]} rows
 * @param {string} message
 */
function show(rows, message) {
  rows.forEach((row, index) => {
    Object.assign(row, { id: `_suggestion-${index}`, role: "option", tabIndex: -1 });
  });
  list.replaceChildren(...rows);
  list.hidden = rows.length === 0;
  field.ariaExpanded = String(rows.length > 0);
  status.textContent = message;
  select(list.firstElementChild);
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
  // An input method uses these keys to pick its characters. Safari ends it first, and tells only by the key code.
  if (event.isComposing || event.keyCode === 229 || !["ArrowDown", "ArrowUp", "Enter"].includes(event.key)) return;
  event.preventDefault();
  const row = selected();
  if (event.key === "ArrowDown") return select(row?.nextElementSibling ?? list.firstElementChild);
  if (event.key === "ArrowUp") return select(row?.previousElementSibling ?? list.lastElementChild);
  // A quick Enter means the best result for what was typed, not for what is still on show.
  await suggesting;
  const chosen = selected();
  if (chosen instanceof HTMLElement && !event.shiftKey) chosen.click();
  else field.form?.submit();
}

// The slots of a page, each an element with `data-sketch`, and what the reader has done in each.

/**
 * One tap, value or scroll, as an address has it.
 * @typedef {object} SketchEvent
 * @property {string} name
 * @property {string} value
 * @property {string} [spot] Where a tapped control last stood, which finds it after a save has changed its text.
 * @property {boolean} [isSecret] Whether it is typed into a secure field.
 */

/**
 * What is known of one slot.
 * @typedef {object} SlotState
 * @property {boolean} isSeen
 * @property {boolean} isStale
 * @property {boolean} isLoading
 * @property {boolean} isInspected Whether the pointer tells of views, in place of tapping them.
 * @property {Map<string, string>} inputs What the reader has put in the controls.
 * @property {SketchEvent[]} events
 * @property {string} shown The address and the answer that it shows.
 */

const EVENTS = ["tap", "set", "scroll"];
const INPUT_PREFIX = "in.";

/** @type {Map<Element, SlotState>} */
export const states = new Map();

/** @param {Element} slot */
export function startState(slot) {
  const query = new URLSearchParams(location.search);
  const isMeant = slot.matches(".lone-sketch") || (query.get("story") === storyOf(slot) && takesEvents(slot));
  const given = isMeant ? [...query] : [];
  const inputs = given.filter(([name]) => name.startsWith(INPUT_PREFIX));
  states.set(slot, {
    isSeen: false,
    isStale: true,
    isLoading: false,
    isInspected: false,
    inputs: new Map(inputs.map(([name, value]) => [name.slice(INPUT_PREFIX.length), value])),
    events: given.filter(([name]) => EVENTS.includes(name)).map(([name, value]) => ({ name, value })),
    shown: "",
  });
}

/**
 * The slot around an event's target, with its state.
 * @param {EventTarget | null} target
 */
export function slotAround(target) {
  const slot = target instanceof Element ? target.closest("[data-sketch]") : null;
  const state = slot && states.get(slot);
  return slot && state ? { slot, state } : undefined;
}

/**
 * The parameters that give a slot's state. A comparison's only input is the name of its snapshot.
 * @param {Element} slot
 * @param {SlotState} state
 * @returns {[string, string][]}
 */
function parametersOf(slot, { inputs, events }) {
  const prefix = isComparison(slot) ? "" : INPUT_PREFIX;
  /** @type {[string, string][]} */
  const chosen = [...inputs].map(([name, value]) => [prefix + name, value]);
  return chosen.concat(events.map(({ name, value }) => [name, value]));
}

/**
 * The parameters with which the server is asked for a slot's state. They also say where each control last stood.
 * @param {Element} slot
 * @param {SlotState} state
 * @returns {[string, string][]}
 */
export function requestFor(slot, state) {
  const spots = state.events.map(({ spot }) => spot ?? "");
  return parametersOf(slot, state).concat(spots.some(Boolean) ? [["places", spots.join()]] : []);
}

/**
 * Puts a slot's state into an address, in place of any other.
 * @param {URL} url Is changed.
 * @param {Element | null} slot
 */
export function withState(url, slot) {
  for (const name of new Set(url.searchParams.keys())) {
    if (name === "story" || EVENTS.includes(name) || name.startsWith(INPUT_PREFIX)) url.searchParams.delete(name);
  }
  const state = slot && takesEvents(slot) ? states.get(slot) : undefined;
  const parameters = slot && state ? parametersOf(slot, { ...state, events: state.events.map(masked) }) : [];
  if (slot && parameters.length > 0 && !slot.matches(".lone-sketch")) url.searchParams.set("story", storyOf(slot));
  for (const [name, value] of parameters) url.searchParams.append(name, value);
  return url;
}

/**
 * An address is shared, and stays in the browser's history, so it has a dot for each letter of a password.
 * @param {SketchEvent} event
 */
function masked(event) {
  return event.isSecret ? { ...event, value: event.value.replace(/./gu, "•") } : event;
}

/**
 * The page's address holds the state of the sketch that was used last.
 * @param {Element} slot
 */
export function writeState(slot) {
  if (!takesEvents(slot)) return;
  const url = withState(new URL(location.href), slot);
  // Safari refuses more than 100 changes in 10 seconds, which a long scroll can reach.
  try {
    if (url.href !== location.href) history.replaceState(history.state, "", url);
  } catch {}
}

/** @param {Element} slot */
export const isComparison = (slot) => slot.closest(".comparison") !== null || slot.querySelector(".wipe") !== null;

/** @param {Element} slot */
const takesEvents = (slot) => !isComparison(slot) && !slot.matches(".cover");

/** @param {Element} slot */
const storyOf = (slot) => slot.closest("[data-story]")?.getAttribute("data-story") ?? "picture";

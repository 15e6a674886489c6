// Turns what the reader does to a sketch's controls into events. The server plays them, and sends the next picture.

import { change } from "./sketch-loader.js";
import { slotAround, writeState } from "./slots.js";

/** @typedef {import("./slots.js").SketchEvent} SketchEvent */

/** The server plays no more events than this. */
const MOST_EVENTS = 100;
/** An arrow key scrolls this many points. */
const LINE = 44;

/** Where a finger last was, while it drags. @type {{x: number, y: number} | undefined} */
let finger;

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.matches(".targets button"))
    add(target, (events) => [...events, tapOn(target)]);
});
document.addEventListener("input", ({ target }) => isEntry(target) && enter(target, target.value));
document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (key === "Enter" && isEntry(target) && target.matches("[type=text], [type=password]"))
    enter(target, `${target.value}\n`);
  if (!(target instanceof Element && target.matches(".targets [data-axis]"))) return;
  const page = target.parentElement instanceof SVGForeignObjectElement ? target.parentElement.height.baseVal.value : 0;
  /** @type {Record<string, number | undefined>} */
  const distances = {
    ArrowDown: LINE,
    ArrowRight: LINE,
    ArrowUp: -LINE,
    ArrowLeft: -LINE,
    PageDown: page - LINE,
    PageUp: LINE - page,
    End: Number.POSITIVE_INFINITY,
    Home: Number.NEGATIVE_INFINITY,
  };
  const distance = distances[key];
  if (distance === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  scrollView(target, distance);
});
document.addEventListener("wheel", (event) => drag(event, event.deltaX, event.deltaY) && event.preventDefault(), {
  passive: false,
});
document.addEventListener("pointerdown", (event) => {
  finger = event.pointerType === "touch" ? { x: event.clientX, y: event.clientY } : undefined;
});
document.addEventListener("pointermove", (event) => {
  if (!finger || event.pointerType !== "touch") return;
  if (drag(event, finger.x - event.clientX, finger.y - event.clientY)) finger = { x: event.clientX, y: event.clientY };
});

/**
 * Takes up what the server has made of some events, once its answer is on the page.
 * @param {Element} slot
 * @param {SketchEvent[]} events Those that were sent.
 * @param {boolean} hadFocus Whether one of the sketch's controls had the focus.
 */
export function takeUpAnswer(slot, events, hadFocus) {
  for (const [index, step] of [...slot.querySelectorAll(".actions li:not([data-failed])")].entries()) {
    const event = events[index];
    if (event?.name !== "tap") continue;
    // A save may have given the control another text.
    const name = step.getAttribute("data-value") ?? "";
    const isRenamed = event.value !== name;
    Object.assign(event, { value: name, spot: step.getAttribute("data-spot") ?? "" });
    if (isRenamed) writeState(slot);
  }
  for (const entry of slot.querySelectorAll(".targets :is(input, textarea):not(:focus, [type=password])")) {
    if (isEntry(entry)) entry.value = entry.defaultValue;
  }
  const log = slot.querySelector(".actions ol");
  log?.scrollTo({ top: log.scrollHeight });
  // The control is gone, as a link is once it has been followed.
  if (hadFocus && !slot.querySelector(".targets:focus-within")) {
    const next = slot.querySelector(".targets foreignObject > *") ?? slot.querySelector("button");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement | HTMLTextAreaElement}
 */
function isEntry(target) {
  return (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) && target.matches(".targets *");
}

/**
 * @param {Element} control
 * @returns {SketchEvent}
 */
function tapOn({ parentElement: target }) {
  return { name: "tap", value: target?.dataset.target ?? "", spot: target?.dataset.spot };
}

/**
 * @param {Element} control
 * @param {(events: SketchEvent[]) => SketchEvent[]} extend
 */
function add(control, extend) {
  const found = slotAround(control);
  if (!found) return;
  // The picture shows the state before an event that failed, and the reader goes on from there.
  const failed = [...found.slot.querySelectorAll(".actions li")].findIndex((step) => step.hasAttribute("data-failed"));
  const isAnswered = !found.state.isLoading && !found.state.isStale;
  const events = extend(failed >= 0 && isAnswered ? found.state.events.slice(0, failed) : found.state.events);
  found.slot.querySelector(".actions")?.toggleAttribute("data-full", events.length > MOST_EVENTS);
  if (events.length > MOST_EVENTS) return;
  found.state.events = events;
  change(found.slot);
}

/**
 * Each key replaces the value that the one before gave, so that a word is one event.
 * @param {Element} entry
 * @param {string} value
 */
function enter(entry, value) {
  const tap = tapOn(entry);
  add(entry, (events) => {
    const [before, last] = [events.at(-2), events.at(-1)];
    const isSubmitted = last?.value.endsWith("\n") && entry.matches("input");
    const continues = before?.name === "tap" && before.value === tap.value && last?.name === "set" && !isSubmitted;
    const typed = { name: "set", value, isSecret: entry.matches("[type=password]") };
    return [...(continues ? events.slice(0, -1) : [...events, tap]), typed];
  });
}

/**
 * Scrolls the view under the pointer, but only in a sketch that has the focus, so that the page can be scrolled past others.
 * @param {MouseEvent} pointer
 * @param {number} across In pixels.
 * @param {number} down
 * @returns {boolean} Whether a view has moved.
 */
function drag({ target, clientX, clientY }, across, down) {
  const paper = target instanceof Element ? target.closest(".paper:has(.targets:focus-within)") : null;
  const image = paper?.querySelector("img");
  if (!paper || !image) return false;
  const isVertical = Math.abs(down) >= Math.abs(across);
  const distance = ((isVertical ? down : across) * Number(image.getAttribute("width"))) / image.clientWidth;
  const under = [...paper.querySelectorAll(`[data-axis=${isVertical ? "y" : "x"}]`)].filter((view) => {
    const { left, right, top, bottom } = view.getBoundingClientRect();
    return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  });
  return under.reverse().some((view) => scrollView(view, distance));
}

/**
 * @param {Element} view
 * @param {number} distance In points.
 * @returns {boolean} Whether it has moved.
 */
function scrollView(view, distance) {
  const number = view.parentElement?.dataset.target;
  const suffix = number === "1" ? "" : `#${number}`;
  const state = slotAround(view)?.state;
  const last = state?.events.at(-1);
  const continues = last?.name === "scroll" && last.value.replace(/^\d+/, "") === suffix;
  // The picture may not yet have caught up with the last turn of the wheel.
  const isAhead = continues && (state?.isLoading || state?.isStale);
  const from = Number.parseInt((isAhead ? last.value : view.getAttribute("aria-valuenow")) ?? "", 10);
  const to = Math.round(Math.min(Math.max(from + distance, 0), Number(view.getAttribute("aria-valuemax"))));
  if (to === from) return false;
  add(view, (events) => [...(continues ? events.slice(0, -1) : events), { name: "scroll", value: to + suffix }]);
  return true;
}

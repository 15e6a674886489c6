// How the reader wants to see pictures. The address holds it, as in `?appearance=dark&view=all`, and the browser
// remembers it for the next page. A setting at its default is left out of both.

import { stored } from "./storage.js";

/** The axes are in order of weight: where no picture has every chosen value, the earlier axis wins. */
export const AXES = ["appearance", "direction", "textSize", "locale", "device", "os"];
/** What a picture was recorded in when its name does not say. @type {Record<string, string | undefined>} */
export const DEFAULTS = { appearance: "light", direction: "ltr", textSize: "l" };
export const TEXT_SIZES = ["xs", "s", "m", "l", "xl", "xxl", "xxxl", "ax1", "ax2", "ax3", "ax4", "ax5"];
const SETTINGS = [...AXES, "view", "versus", "background", "width"];

/** @typedef {Record<string, string | undefined>} Choice */

/** The stored choice is read afresh each time, since another tab may have changed it. */
const memory = () => stored("localStorage", "pictures", /** @type {Choice} */ ({}));

/** The choice in force. @type {Choice} */
export const choice = {};

/** Whether the appearance is dark only because the site's theme is. */
let followsTheme = false;

export const isAppearanceChosen = () => !followsTheme;

export function isThemeDark() {
  const { theme } = document.documentElement.dataset;
  return theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
}

/**
 * An address that names any setting is the whole choice, so that a link shows everyone the same.
 * @param {boolean} remembers Whether any other address takes up the remembered choice.
 */
export function readChoice(remembers) {
  const query = new URLSearchParams(location.search);
  const isOwn = remembers && !SETTINGS.some((name) => query.has(name));
  const source = isOwn ? memory().get() : Object.fromEntries(query);
  for (const name of SETTINGS) choice[name] = String(source[name] ?? "");
  followsTheme = isOwn && source.appearance === undefined && isThemeDark();
  if (followsTheme) choice.appearance = "dark";
  if (choice.appearance === DEFAULTS.appearance) choice.appearance = "";
  if (choice.direction === DEFAULTS.direction) choice.direction = "";
  if (choice.view !== "all" && choice.view !== "compare") choice.view = "";
}

/**
 * Only this setting is remembered: what came in someone's link does not replace the reader's own.
 * @param {string} name
 * @param {string} value
 */
export function choose(name, value) {
  choice[name] = value;
  if (name === "appearance") followsTheme = false;
  const kept = memory();
  kept.set({ ...kept.get(), [name]: value });
  writeChoice();
}

export function writeChoice() {
  // The address says nothing of the theme's appearance, so that the pictures go on following that.
  if (followsTheme && SETTINGS.every((name) => name === "appearance" || !choice[name])) return;
  const url = withChoice(new URL(location.href), Object.values(memory().get()).some(Boolean));
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}

/**
 * @param {URL} url Is changed.
 * @param {boolean} insists Whether to say so when all is at its default, which overrules a remembered choice.
 */
export function withChoice(url, insists) {
  for (const name of SETTINGS) {
    const value = choice[name];
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  if (insists && !SETTINGS.some((name) => choice[name])) url.searchParams.set("view", "one");
  return url;
}

/**
 * A value as captions write it.
 * @param {string} axis
 * @param {string} value
 */
export function titleOf(axis, value) {
  if (axis === "appearance") return value.charAt(0).toUpperCase() + value.slice(1);
  return axis === "textSize" || axis === "direction" ? value.toUpperCase() : value;
}

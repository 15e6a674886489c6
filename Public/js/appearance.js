import { find } from "./site.js";
import { stored } from "./storage.js";

const THEMES = ["system", "light", "dark"];
const theme = stored("localStorage", "theme", "system");
const button = find("#_theme", HTMLElement);

export function startThemeSwitch() {
  button.addEventListener("click", nextTheme);
  theme.watch(show);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", show);
  show();
}

export function nextTheme() {
  theme.set(THEMES[(THEMES.indexOf(theme.get()) + 1) % THEMES.length]);
  show();
}

function show() {
  document.documentElement.dataset.theme = theme.get();
  button.title = `Theme: ${theme.get()}`;
  button.ariaLabel = button.title;
  document.dispatchEvent(new Event("storyshelf:themed"));
}

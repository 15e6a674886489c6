import { choice, DEFAULTS, TEXT_SIZES, titleOf } from "../choice.js";
import { isLive } from "../site.js";

/** The settings that a server draws a sketch in. A static site has only the first. */
export const SETTINGS = ["appearance", "direction", "textSize", "locale", "width", "os"];
export const SYSTEMS = ["iOS 18", "iOS 26"];

/** Once the page shows a sketch, the toolbar offers every setting that it can be had in. */
export function offerSettings() {
  const drawings = [...document.querySelectorAll(".sketch .drawing")];
  if (drawings.length === 0) return;
  offer("appearance", []);
  if (!isLive) return;
  const languages = drawings.flatMap((drawing) => drawing.getAttribute("data-languages")?.split(" ") ?? []);
  for (const name of ["direction", "width"]) offer(name, []);
  offer("textSize", TEXT_SIZES);
  offer("os", SYSTEMS);
  if (languages.length > 0) offer("locale", [...new Set(languages)]);
}

/**
 * A reader may choose a setting for the snapshots beside a sketch. A static site then says that the sketch lacks it.
 * A scene has a wireframe in each language, which its card shows in place of a sketch that lacks the chosen one.
 * @param {HTMLElement} sketch
 */
export function showWhatIsNotFollowed(sketch) {
  const isLacking = SETTINGS.slice(1).some((name) => choice[name] && choice[name] !== DEFAULTS[name]);
  const notice = sketch.querySelector(".defaults-only");
  notice?.toggleAttribute("hidden", !isLacking);
  notice?.toggleAttribute("data-lacks-locale", Boolean(choice.locale));
}

/**
 * @param {string} name
 * @param {string[]} values For a menu, in their order.
 */
function offer(name, values) {
  for (const control of document.querySelectorAll(`.toolbar [data-setting=${name}]`)) {
    control.removeAttribute("hidden");
    const select = control.querySelector("select");
    const own = [...(select?.options ?? [])];
    if (!select || values.every((value) => own.some((each) => each.text === titleOf(name, value)))) continue;
    for (const option of own) if (values.includes(option.value)) option.remove();
    select.append(...values.map((value) => new Option(titleOf(name, value), value)));
    select.value = choice[name] ?? "";
  }
}

import { choice, TEXT_SIZES, titleOf } from "../choice.js";

/** A sketch can be had in any setting, so once the page shows one, the toolbar offers them all. */
export function offerSettings() {
  const drawings = [...document.querySelectorAll(".sketch > .drawing")];
  if (drawings.length === 0) return;
  const languages = drawings.flatMap((drawing) => drawing.getAttribute("data-languages")?.split(" ") ?? []);
  for (const name of ["appearance", "direction", "width"]) offer(name, []);
  offer("textSize", TEXT_SIZES);
  if (languages.length > 0) offer("locale", [...new Set(languages)]);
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

// Shows one sketch under many conditions at once, in the state that the reader has brought it to.

import { titleOf } from "../choice.js";
import { element, find, isLive } from "../site.js";
import { answerFor, parse, reduceToPicture } from "./answers.js";
import { SYSTEMS } from "./settings.js";
import { settingsOf } from "./sketch-loader.js";
import { requestFor } from "./slots.js";

/** @typedef {{name: string, title: string, values: {value: string, title: string}[]}} Axis The name is a parameter's. */
/** @typedef {{figure: HTMLElement, settings: [string, string][]}} Cell */

const DEVICES = {
  320: "Smallest iPhone",
  375: "Small iPhone",
  390: "iPhone",
  440: "Large iPhone",
  744: "iPad mini",
  1024: "iPad",
};
const TEXT_SIZES = ["xs", "l", "xxxl", "ax3", "ax5"];
/** An axis has no more values than this. */
const MOST_VALUES = 12;

/**
 * @param {Element} slot
 * @param {import("./slots.js").SlotState} state
 */
export function showGrid(slot, state) {
  const axes = axesOf(slot);
  const options = axes.map(({ name, title }) => [name, title]);
  const across = menu("Across", [["", "Every condition"], ...options]);
  const down = menu("Down", [["", "Nothing"], ...options]);
  const title = slot.querySelector("img")?.alt.replace(/^Sketch of /, "") ?? "";
  const head = element(
    "form",
    { method: "dialog" },
    element("h2", {}, title),
    across,
    down,
    element("button", {}, "Close"),
  );
  const body = element("div", { tabindex: "0", role: "group", "aria-label": "Sketches" });
  const dialog = /** @type {HTMLDialogElement} */ (
    element("dialog", { class: "conditions", "aria-label": title }, head, body)
  );
  /** @type {Cell[]} */
  let cells = [];
  /** Each filling stops once another has begun. */
  let round = 0;
  // One at a time, the server draws each with the code that it checked for the first.
  async function fill() {
    const own = ++round;
    for (const cell of cells) {
      if (own === round && dialog.open) await draw(cell, slot, [...settingsOf(slot), ...requestFor(slot, state)]);
    }
  }
  function arrange() {
    const [columns, rows] = [across, down].map((label) =>
      axes.find(({ name }) => name === find("select", HTMLSelectElement, label).value),
    );
    const bands = bandsOf(columns ? [columns] : axes, rows);
    cells = bands.flatMap((band) => band.cells);
    body.replaceChildren(
      ...bands.map(({ title, cells }) =>
        element("div", {}, element("h3", {}, title), element("div", {}, ...cells.map(({ figure }) => figure))),
      ),
    );
    body.toggleAttribute("data-crossed", rows !== undefined);
    void fill();
  }
  head.addEventListener("change", arrange);
  document.addEventListener("storyshelf:revised", fill);
  dialog.addEventListener("close", () => {
    document.removeEventListener("storyshelf:revised", fill);
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  arrange();
}

/**
 * The conditions that the sketch can be had in, and its inputs that have a few values.
 * @param {Element} slot
 * @returns {Axis[]}
 */
function axesOf(slot) {
  /** @type {(name: string, title: string, values: string[], titled?: (value: string) => string) => Axis} */
  const axis = (name, title, values, titled = (value) => titleOf(name, value)) => ({
    name,
    title,
    values: values.slice(0, MOST_VALUES).map((value) => ({ value, title: titled(value) })),
  });
  const appearance = axis("appearance", "Appearance", ["light", "dark"]);
  if (!isLive) return [appearance];
  const inputs = [...slot.querySelectorAll(".controls :is(select, [type=checkbox])")].map((control) => {
    const name = control.getAttribute("name") ?? "";
    const values =
      control instanceof HTMLSelectElement ? [...control.options].map(({ value }) => value) : ["false", "true"];
    return axis(`in.${name}`, name, values.filter(Boolean));
  });
  const devices = new Map(Object.entries(DEVICES));
  const languages = slot.querySelector(".drawing")?.getAttribute("data-languages")?.split(" ") ?? [];
  return [
    appearance,
    ...inputs,
    axis("textSize", "Text size", TEXT_SIZES),
    axis("width", "Device", [...devices.keys()], (width) => `${devices.get(width)}, ${width} pt`),
    axis("locale", "Language", languages),
    axis("direction", "Direction", ["ltr", "rtl"]),
    axis("os", "System", SYSTEMS),
  ].filter(({ values }) => values.length > 1);
}

/**
 * A band of cells for each axis, and for each value of the axis that they are crossed with.
 * @param {Axis[]} axes
 * @param {Axis | undefined} crossed
 */
function bandsOf(axes, crossed) {
  return axes.flatMap((axis) => {
    const rows = crossed && crossed !== axis ? crossed.values : [undefined];
    return rows.map((row) => ({
      title: row ? `${axis.title}, with ${crossed?.title}: ${row.title}` : axis.title,
      cells: axis.values.map(({ value, title }) => {
        /** @type {[string, string][]} */
        const settings = [[axis.name, value]];
        if (row && crossed) settings.push([crossed.name, row.value]);
        return { figure: element("figure", {}, element("div", {}), element("figcaption", {}, title)), settings };
      }),
    }));
  });
}

/**
 * @param {string} label
 * @param {string[][]} options Each is a value and its title.
 */
function menu(label, options) {
  return element(
    "label",
    {},
    label,
    element("select", {}, ...options.map(([value, title]) => new Option(title, value))),
  );
}

/**
 * @param {Cell} cell
 * @param {Element} slot
 * @param {[string, string][]} usual The slot's own parameters.
 */
async function draw({ figure, settings }, slot, usual) {
  const kept = usual.filter(([name]) => !settings.some(([own]) => own === name));
  const sketch = await answerFor(slot, [...settings, ...kept]).then(parse, () => undefined);
  const problem = sketch ? sketch.querySelector(".refusal, [data-failed] em")?.textContent : "No answer.";
  if (sketch) reduceToPicture(sketch);
  figure.firstElementChild?.replaceChildren(
    ...(sketch?.children ?? []),
    ...(problem ? [element("p", {}, problem)] : []),
  );
}

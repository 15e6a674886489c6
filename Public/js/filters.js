import { find } from "./site.js";
import { stored } from "./storage.js";
import { currentID, members, tree } from "./tree.js";

/** @typedef {import("./tree.js").Group} Group */

const NONE = { kind: "", tag: "", pictured: false };
const choice = stored("localStorage", "filters", NONE);
const form = find("#_filters form", HTMLFormElement);
const kindField = find('[name="kind"]', HTMLSelectElement, form);
const tagField = find('[name="tag"]', HTMLSelectElement, form);
const picturedField = find('[name="pictured"]', HTMLInputElement, form);

export const isFiltered = () => Object.values(choice.get()).some(Boolean);

/** @param {() => void} onChange */
export function startFilters(onChange) {
  form.addEventListener("change", () => {
    choice.set({ kind: kindField.value, tag: tagField.value, pictured: picturedField.checked });
    onChange();
  });
  find("#_filtered button", HTMLElement).addEventListener("click", () => {
    choice.set(NONE);
    onChange();
    find("#_filters summary", HTMLElement).focus();
  });
  choice.watch(onChange);
}

/** @param {import("./tree.js").Component} component */
function passes(component) {
  const { kind, tag, pictured } = choice.get();
  return (
    (!kind || component.kind === kind) && (!tag || component.tags.includes(tag)) && (!pictured || component.pictured)
  );
}

/**
 * The group without what the filters hide. The page's own component stays, so that the reader keeps their place.
 * @param {Group} group
 * @returns {Group}
 */
export function filtered(group) {
  return {
    ...group,
    groups: group.groups.map(filtered).filter(({ groups, components }) => groups.length + components.length),
    components: group.components.filter((component) => passes(component) || component.id === currentID),
  };
}

/** Offers the kinds and tags that the catalog has, and says how much is hidden. */
export function drawFilters() {
  const all = members(tree()?.shelf);
  const kinds = all.map(({ kind }) => kind);
  const tags = all.flatMap(({ tags }) => tags);
  offer(kindField, kinds, choice.get().kind);
  offer(tagField, tags, choice.get().tag);
  picturedField.checked = choice.get().pictured;
  find("#_filters", HTMLElement).hidden = all.length === 0;
  find("#_filtered", HTMLElement).hidden = !isFiltered() || all.length === 0;
  find("#_filtered span", HTMLElement).textContent = `${all.filter(passes).length} of ${all.length} match`;
}

/**
 * @param {HTMLSelectElement} field
 * @param {string[]} values
 * @param {string} chosen Is offered even if nothing has it any more, since it still filters.
 */
function offer(field, values, chosen) {
  const names = [...new Set([chosen, ...values])].filter(Boolean).sort();
  field.replaceChildren(field.options[0], ...names.map((name) => new Option(name, name)));
  field.value = chosen;
  field.disabled = names.length === 0;
}

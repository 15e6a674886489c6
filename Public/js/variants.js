// One choice of variant holds for the whole page and lives in its address, as in `?appearance=dark`.

const AXES = ["appearance", "textSize", "direction", "locale", "device", "os"];

/**
 * Shows, of each picture, the rendering nearest to the choice.
 * @param {ParentNode} scope
 */
export function showVariants(scope) {
  const choice = new URLSearchParams(location.search);
  for (const picture of scope.querySelectorAll(".picture")) {
    const shown = nearest(picture, choice);
    for (const figure of picture.children) figure.toggleAttribute("data-shown", figure === shown);
  }
  for (const group of scope.querySelectorAll(".switch")) {
    const pressed = nearest(group, choice);
    for (const button of group.children) button.setAttribute("aria-pressed", String(button === pressed));
  }
}

/** @param {HTMLElement} button */
export function chooseVariant(button) {
  const url = new URL(location.href);
  for (const axis of AXES) url.searchParams.delete(axis);
  for (const [axis, value] of new URLSearchParams(button.dataset.axes)) url.searchParams.set(axis, value);
  history.replaceState(null, "", url);
  // The stories above may change height, and the button should stay under the pointer.
  const top = button.getBoundingClientRect().top;
  showVariants(document);
  scrollBy(0, button.getBoundingClientRect().top - top);
}

/**
 * The child that agrees with the choice on most axes, then the one that adds fewest of its own, then the first.
 * @param {Element} parent
 * @param {URLSearchParams} choice
 */
function nearest(parent, choice) {
  const children = [...parent.children];
  const scores = children.map((child) => {
    const axes = [...new URLSearchParams(child.getAttribute("data-axes") ?? "")];
    const agreeing = axes.filter(([axis, value]) => choice.get(axis) === value).length;
    return agreeing * (AXES.length + 1) - (axes.length - agreeing);
  });
  return children[scores.indexOf(Math.max(...scores))];
}

const PARTS = ".story[id], .tiles > [id], main > [id]:not(:has(.story, .tiles), .tiles)";
/** The outline lasts long enough to be seen by eyes that are on their way from the editor. */
const DURATION_MS = 1800;

/**
 * What the server last said of each part. The page is no guide, since scripts have changed it.
 * @type {Map<string, string> | undefined}
 */
let known;

/**
 * The ids of the parts that are new or different since the last call.
 * @param {Element} main As the server sent it.
 */
export function changedParts(main) {
  const before = known;
  known = new Map([...main.querySelectorAll(PARTS)].map((part) => [part.id, essence(part)]));
  return [...known].filter(([id, now]) => before && now && before.get(id) !== now).map(([id]) => id);
}

/** @param {Element} part */
function essence(part) {
  // A line added above moves every story below it, which is no change to them. Nor is where a sketch is offered.
  const text = [...part.querySelectorAll(".place, .folded-sketch")].reduce(
    (rest, place) => rest.replace(place.textContent ?? "", ""),
    part.textContent ?? "",
  );
  return text.trim() + [...part.querySelectorAll("img")].map((image) => image.getAttribute("src")).join();
}

/** @param {string[]} ids */
export function highlight(ids) {
  // With reduced motion the outline stays as long, and goes without fading.
  const easing = matchMedia("(prefers-reduced-motion: reduce)").matches ? "step-end" : "ease-in";
  const ring = { outlineStyle: "solid", outlineWidth: "2px", outlineOffset: "6px", borderRadius: "6px" };
  const frames = ["var(--accent)", "transparent"].map((outlineColor) => ({ ...ring, outlineColor }));
  for (const id of ids) document.getElementById(id)?.animate(frames, { id: "changed", duration: DURATION_MS, easing });
}

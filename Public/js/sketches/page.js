// The bare page of one sketch.

import { readChoice } from "../choice.js";
import { copyCode } from "../clipboard.js";

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.action === "copy") copyCode(target);
});

readChoice(false);
import("./sketch-loader.js");

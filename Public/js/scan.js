// The progress bar of the first scan.

import { load } from "./site.js";

/** Progress is asked for often enough to look continuous. */
const POLL_MS = 200;

while (document.querySelector("#_scan")) {
  try {
    const { done, total } = await (await load("api/v1/progress")).json();
    const bar = document.querySelector("#_scan progress");
    if (total > 0 && bar instanceof HTMLProgressElement) {
      Object.assign(bar, { max: total, value: done });
      bar.nextElementSibling?.replaceChildren(`${done.toLocaleString("en")} of ${total.toLocaleString("en")} files`);
    }
  } catch {
    // The connection indicator already says that the server is away.
  }
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

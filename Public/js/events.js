import { find, root } from "./site.js";

/** A restarted server is found within a moment, and one that stays away is not hammered. */
const RETRY_MS = { first: 250, longest: 4000 };

/**
 * Calls `onNews` with the ids of changed components after each change, and with none on every connection, since
 * anything may have happened before it.
 * @param {(components: string[]) => void} onNews
 */
export function followEvents(onNews) {
  /** @type {EventSource | null} */
  let source = null;
  let timer = 0;
  let delay = RETRY_MS.first;

  function disconnect() {
    clearTimeout(timer);
    source?.close();
    source = null;
  }

  // A browser allows six connections to a host, so a hidden tab gives its own up.
  function connectIfVisible() {
    disconnect();
    if (document.hidden) return;
    source = new EventSource(new URL("api/v1/events", root));
    source.addEventListener("hello", ({ data }) => {
      delay = RETRY_MS.first;
      showState("live", "Live");
      // Revision 0 means that the first scan is running. Its end comes as a change.
      if (JSON.parse(data).revision > 0) onNews([]);
    });
    source.addEventListener("change", ({ data }) => onNews(JSON.parse(data).components));
    // EventSource gives up for good after a proxy's 502, so the retries are ours.
    source.addEventListener("error", () => {
      disconnect();
      showState("lost", "Reconnecting");
      timer = setTimeout(connectIfVisible, delay);
      delay = Math.min(delay * 2, RETRY_MS.longest);
    });
  }

  document.addEventListener("visibilitychange", connectIfVisible);
  addEventListener("online", connectIfVisible);
  addEventListener("pagehide", disconnect);
  addEventListener("pageshow", ({ persisted }) => persisted && connectIfVisible());
  connectIfVisible();
}

/**
 * @param {string} state
 * @param {string} text
 */
function showState(state, text) {
  const indicator = find("#_connection", HTMLElement);
  if (indicator.dataset.state === state) return;
  indicator.dataset.state = state;
  indicator.textContent = text;
}

// Picks the one tab that holds the event stream, since a browser allows only six connections to a host.
// A tab takes the lead whenever it comes into view: a hidden one may be frozen, and could not pass news on.

/** @typedef {{start: () => void, stop: () => void}} Duty */

/** Without locks the leader says this often that it is there, and three missed calls mean that it is not. */
const BEAT_MS = 1000;

/**
 * Runs `duty` while this tab leads. Gives the function that takes the lead.
 * @param {string} name
 * @param {Duty} duty
 * @param {AbortSignal} leaving
 */
export function contend(name, duty, leaving) {
  // Only a secure context has locks, and a team's host on plain HTTP is not one.
  return navigator.locks ? byLock(name, duty, leaving) : byBeats(name, duty, leaving);
}

/**
 * @param {string} name
 * @param {Duty} duty
 * @param {AbortSignal} leaving
 */
function byLock(name, duty, leaving) {
  let turn = new AbortController();
  /** @param {boolean} steal */
  function request(steal) {
    turn.abort();
    turn = new AbortController();
    const { signal } = turn;
    const hold = () => {
      if (signal.aborted) return;
      duty.start();
      return new Promise((release) => signal.addEventListener("abort", release));
    };
    navigator.locks.request(name, steal ? { steal } : { signal }, hold).catch(({ name: cause }) => {
      if (signal.aborted) return;
      // Where storage is blocked locks are too, and the tab is on its own.
      if (cause !== "AbortError") return duty.start();
      duty.stop();
      request(false);
    });
  }
  leaving.addEventListener("abort", () => turn.abort());
  request(false);
  return () => request(true);
}

/**
 * Elects a leader without locks: the tab that claimed the lead last has it.
 * @param {string} name
 * @param {Duty} duty
 * @param {AbortSignal} leaving
 * @returns {() => void}
 */
function byBeats(name, duty, leaving) {
  const channel = new BroadcastChannel(`${name}:lead`);
  /** When this tab took the lead, with a fraction to break ties; 0 while it follows. */
  let claim = 0;
  let missed = 0;
  function take() {
    claim = Date.now() + Math.random();
    channel.postMessage(claim);
    duty.start();
  }
  channel.onmessage = ({ data }) => {
    missed = 0;
    if (!claim || data <= claim) return;
    claim = 0;
    duty.stop();
  };
  const timer = setInterval(() => {
    if (claim) channel.postMessage(claim);
    else if (++missed > 3) take();
  }, BEAT_MS);
  leaving.addEventListener("abort", () => {
    clearInterval(timer);
    channel.close();
  });
  return take;
}

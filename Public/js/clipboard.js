const CONFIRMATION_MS = 1200;

/** @param {HTMLElement} button */
export function copyCode(button) {
  return copy(button.closest(".code, dialog")?.querySelector("code")?.textContent ?? "", button, "Copied");
}

/**
 * Copies text, and has the control say so for a moment.
 * @param {string} text
 * @param {HTMLElement} control
 * @param {string} confirmation
 */
export async function copy(text, control, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A team's host on plain HTTP has no clipboard API.
    if (!copySelected(text, control.closest("dialog") ?? document.body)) return void prompt("Copy this:", text);
  }
  const label = control.textContent;
  if (label === confirmation) return;
  control.ariaLive = "polite";
  control.style.minWidth = `${control.offsetWidth}px`;
  control.textContent = confirmation;
  setTimeout(() => {
    if (control.textContent === confirmation) control.textContent = label;
  }, CONFIRMATION_MS);
}

/**
 * Safari copies only what is selected, and behind an open dialog nothing can be.
 * @param {string} text
 * @param {Element} parent
 */
function copySelected(text, parent) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  Object.assign(field.style, { position: "fixed", top: "0", opacity: "0" });
  parent.append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isCopied;
}

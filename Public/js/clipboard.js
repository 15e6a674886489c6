const CONFIRMATION_MS = 1200;

/** @param {HTMLElement} button */
export function copyCode(button) {
  return copy(button.parentElement?.querySelector("code")?.textContent ?? "", button, "Copied");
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
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    if (!isCopied) return;
  }
  const label = control.textContent;
  if (label === confirmation) return;
  control.textContent = confirmation;
  setTimeout(() => {
    if (control.textContent === confirmation) control.textContent = label;
  }, CONFIRMATION_MS);
}

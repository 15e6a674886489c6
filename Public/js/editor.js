// Links into an editor need an absolute path, which pages do not hold. They are made here from the reader's own root.

import { copy } from "./clipboard.js";
import { find, isLive, root } from "./site.js";
import { stored } from "./storage.js";

/**
 * Each editor's address for an encoded path and a line. Xcode has none, so the server opens its files, or else its
 * links copy a command.
 * @type {Record<string, ((path: string, line: string) => string) | undefined>}
 */
const ADDRESSES = {
  vscode: (path, line) => `vscode://file${path}:${line}`,
  cursor: (path, line) => `cursor://file${path}:${line}`,
  zed: (path, line) => `zed://file${path}:${line}`,
  textmate: (path, line) => `txmt://open?url=file://${path}&line=${line}`,
};

const settings = stored("localStorage", "editor", { editor: "", root: "" });
const dialog = find("#_editor", HTMLDialogElement);
const editorField = find("select", HTMLSelectElement, dialog);
const rootField = find("input", HTMLInputElement, dialog);
const problem = Object.assign(document.createElement("p"), { className: "notice warning", role: "alert" });
/** The server tells these only to a reader on its own machine. */
let servedRoot = "";
let opensXcode = false;

const editor = () => settings.get().editor || (opensXcode ? "xcode" : "vscode");
const checkoutRoot = () => settings.get().root || servedRoot;

export async function startEditorLinks() {
  find("form", HTMLFormElement, dialog).addEventListener("submit", ({ submitter }) => {
    if (submitter?.getAttribute("value") !== "save") return;
    // The served root is not stored: tomorrow this port may serve another checkout.
    settings.set({ editor: editorField.value, root: rootField.value === servedRoot ? "" : rootField.value });
    linkToEditor(document);
  });
  document.addEventListener("click", followLinkWithoutAddress);
  linkToEditor(document);
  if (!isLive) return;
  try {
    const checkout = await (await fetch(new URL("api/v1/checkout", root))).json();
    servedRoot = checkout.root ?? "";
    opensXcode = checkout.opensXcode === true;
  } catch {
    // The first click on a link will ask for the root.
  }
  linkToEditor(document);
}

export function chooseEditor() {
  problem.remove();
  editorField.value = editor();
  rootField.value = checkoutRoot();
  dialog.showModal();
}

/** @param {ParentNode} scope */
export function linkToEditor(scope) {
  const address = checkoutRoot() ? ADDRESSES[editor()] : undefined;
  for (const link of scope.querySelectorAll("a[data-file]")) {
    const { path, line } = placeOf(link);
    link.setAttribute("href", address?.(path.split("/").map(encodeURIComponent).join("/"), line) ?? "#_editor");
  }
}

/**
 * Follows a link, unless that would first have to ask where the reader's checkout is.
 * @param {HTMLElement} link
 */
export function openIfSetUp(link) {
  linkToEditor(link.parentElement ?? document);
  if (checkoutRoot()) link.click();
}

/** @param {MouseEvent} event */
function followLinkWithoutAddress(event) {
  const link = event.target;
  if (!(link instanceof HTMLElement && link.matches('a[data-file][href="#_editor"]'))) return;
  event.preventDefault();
  if (!checkoutRoot()) return chooseEditor();
  const { path, line } = placeOf(link);
  if (opensXcode && checkoutRoot() === servedRoot) return void openInXcode(link.getAttribute("data-file") ?? "", line);
  copy(`xed --line ${line} '${path.replaceAll("'", "'\\''")}'`, link, "Copied an xed command");
}

/**
 * If that fails, it says why beside the choice of another editor.
 * @param {string} file
 * @param {string} line
 */
async function openInXcode(file, line) {
  let cause = "The server does not answer.";
  try {
    const address = new URL(`api/v1/editor?${new URLSearchParams({ file, line })}`, root);
    const response = await fetch(address, { method: "POST" });
    if (response.ok) return;
    cause = (await response.json()).detail;
  } catch {}
  chooseEditor();
  problem.textContent = `Xcode did not open the file. ${cause}`;
  editorField.closest("label")?.before(problem);
}

/** @param {Element} link */
function placeOf(link) {
  const path = `${checkoutRoot().replace(/\/+$/, "")}/${link.getAttribute("data-file")}`;
  return { path, line: link.getAttribute("data-line") || "1" };
}

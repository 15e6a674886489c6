// Keeps track of the part of the page that is being read.

/** A little below the bar and the toolbar, where a link to a section puts its heading. */
export const READING_LINE = 150;

export function sectionInView() {
  const sections = [...document.querySelectorAll("main > section[id], main .embedded")];
  return sections.find((section) => section.getBoundingClientRect().bottom > READING_LINE);
}

/** Marks that part in the list beside the page. */
export function markContents() {
  const list = document.querySelector(".contents");
  if (!list?.clientHeight) return;
  const id = sectionInView()?.closest("section")?.id ?? "";
  const link = list.querySelector(`[href="#${CSS.escape(id)}"]`);
  if (!(link instanceof HTMLElement) || link.ariaCurrent) return;
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  link.ariaCurrent = "location";
  list.scrollTop = link.offsetTop - list.clientHeight / 2;
}

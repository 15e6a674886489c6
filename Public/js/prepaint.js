// A blocking script, so that the first paint is already in the reader's theme. The switch is in appearance.js.
try {
  const page = document.documentElement;
  const { pathname } = new URL(page.dataset.root ?? "./", location.href);
  page.dataset.theme = JSON.parse(localStorage.getItem(`storyshelf:${pathname}:theme`) ?? '"system"');
} catch {
  // Storage is forbidden, so the system's theme stands.
}

// A static host shows 404.html at any depth. That page asks every folder above it for this script, whose own address
// then tells where the site is. It is no module, because a module is not given its element.
(async () => {
  const script = document.currentScript;
  const { dataset } = document.documentElement;
  // The nearest folder's copy runs first. One further up may belong to another site.
  if (!(script instanceof HTMLScriptElement) || dataset.root) return;
  const root = new URL("./", script.src);
  dataset.root = root.href;
  document.querySelector("a")?.setAttribute("href", root.href);

  const response = await fetch(new URL("not-found.html", root));
  if (!response.ok) return;
  // Every address in a page at the root starts so, and a quote in text is always escaped.
  const html = (await response.text()).replaceAll('="./', () => `="${root.href.replaceAll("&", "&amp;")}`);
  const page = new DOMParser().parseFromString(html, "text/html");
  document.documentElement.replaceWith(page.documentElement);
  // Scripts that a DOMParser made never run.
  for (const inert of [...document.scripts]) {
    const fresh = document.createElement("script");
    for (const { name, value } of inert.attributes) fresh.setAttribute(name, value);
    fresh.async = false;
    inert.replaceWith(fresh);
  }
})();

// A widget's link to a notebook leads to that lesson's page, in the theme and view chosen in the address.
// The light page and Voila both load this. Only the light page names an ending for its lessons.

function mendLink({ target }) {
  const link = target.closest?.("a[href]");
  if (link?.origin !== location.origin || link.protocol !== location.protocol) return;
  const address = new URL(link.href);
  address.pathname = address.pathname.replace(/\.ipynb$/, document.body.dataset.ending ?? ".ipynb");
  for (const [name, chosen] of new URLSearchParams(location.search)) {
    if (["theme", "view"].includes(name) && !address.searchParams.has(name)) address.searchParams.set(name, chosen);
  }
  if (!link.getAttribute("href").startsWith("#")) link.href = address;
}

for (const kind of ["click", "auxclick", "contextmenu", "dragstart"]) {
  document.addEventListener(kind, mendLink, { capture: true });
}

// A widget's link to a notebook leads to that lesson's page, in the theme, view and language chosen in the address.
// The light page and Voila both load this. Only the light page names an ending for its lessons.

// The switch leads to this same step of this same page.
function mendSwitch(link, use) {
  const address = new URL(location.href);
  address.searchParams.set("lang", link.hreflang);
  link.href = address;
  if (use !== "click") return;
  link.closest("details").open = false;
  if (address.href !== location.href) dispatchEvent(new Event("dicekit:language"));
}

function closeSwitch({ target, type, key }) {
  const open = document.querySelector(".dk-languages[open]");
  if (!open || (type === "keydown" ? key !== "Escape" : open.contains(target))) return;
  if (type === "keydown") open.querySelector("summary").focus();
  open.open = false;
}

function mendLink({ target, type }) {
  const link = target.closest?.("a[href]");
  if (link?.origin !== location.origin || link.protocol !== location.protocol) return;
  if (link.matches(".dk-languages a")) return mendSwitch(link, type);
  const address = new URL(link.href);
  address.pathname = address.pathname.replace(/\.ipynb$/, document.body.dataset.ending ?? ".ipynb");
  for (const [name, chosen] of new URLSearchParams(location.search)) {
    if (["theme", "view", "lang"].includes(name) && !address.searchParams.has(name)) address.searchParams.set(name, chosen);
  }
  if (!link.getAttribute("href").startsWith("#")) link.href = address;
}

for (const kind of ["click", "auxclick", "contextmenu", "dragstart"]) {
  document.addEventListener(kind, mendLink, { capture: true });
}
for (const kind of ["click", "keydown"]) document.addEventListener(kind, closeSwitch);

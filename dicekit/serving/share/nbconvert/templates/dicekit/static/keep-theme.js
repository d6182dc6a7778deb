// A theme chosen in the address goes along to the next lesson.
for (const kind of ["click", "auxclick", "contextmenu"]) {
  document.addEventListener(kind, keepTheme, { capture: true });
}

function keepTheme(event) {
  const theme = new URLSearchParams(location.search).get("theme");
  const link = event.target.closest?.("a[href]");
  if (!theme || !link || link.origin !== location.origin) return;
  const address = new URL(link.href);
  const toAnotherLesson = address.pathname.endsWith(".ipynb") && address.pathname !== location.pathname;
  if (toAnotherLesson && !address.searchParams.has("theme")) {
    address.searchParams.set("theme", theme);
    link.href = address;
  }
}

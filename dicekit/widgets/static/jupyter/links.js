// In JupyterLab, a link to another lesson opens it in a tab, as a link in a text cell does.

export function mountLinks({ model, el }) {
  const { rendermime, context } = model.widget_manager ?? {};
  if (!rendermime?.linkHandler || !context?.path) return;
  const folder = context.path.replace(/[^/]*$/, "");
  const connect = () => {
    for (const link of el.querySelectorAll("a[href$='.ipynb']")) {
      rendermime.linkHandler.handleLink(link, folder + link.getAttribute("href"));
    }
  };
  model.on("change:html", connect);
  connect();
}

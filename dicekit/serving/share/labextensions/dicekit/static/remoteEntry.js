// An extension for JupyterLab, Voila and JupyterLite. It needs no build: they
// ask only for an object with `init` and `get`, and wait for both before they draw a widget.
{
  const check = document.createElement("script");
  check.src = new URL("old-browser.js", document.currentScript.src);
  document.head.append(check);

  // anywidget draws nothing without this, which came with Safari 17.4, Chrome 116 and Firefox 124.
  AbortSignal.any ??= (signals) => {
    const either = new AbortController();
    for (const one of signals) {
      if (one.aborted) either.abort(one.reason);
      else one.addEventListener("abort", () => either.abort(one.reason), { signal: either.signal });
    }
    return either.signal;
  };

  // ipywidgets looks for a model for two seconds, and does not look again after its last sleep.
  // A model that came during that sleep would stay "not found" for good.
  const lookOnceMore = ({ LabWidgetManager: { prototype } }) => {
    const look = prototype.get_model;
    prototype.get_model = function (id) {
      return look.call(this, id).catch((error) => {
        if (this.has_model(id)) return look.call(this, id);
        throw error;
      });
    };
  };

  const lessons = import(new URL("lessons.js", document.currentScript.src));
  let shared;
  (window._JUPYTERLAB ??= {}).dicekit = {
    init(scope) {
      shared = scope;
    },
    async get() {
      // Voila has a copy of its own.
      const copies = Object.values(shared["@jupyter-widgets/jupyterlab-manager"] ?? {});
      const { explainLostWidgets, plugin } = await lessons;
      for (const copy of copies) {
        const manager = (await copy.get())();
        lookOnceMore(manager);
        explainLostWidgets(manager);
      }
      return () => ({ __esModule: true, default: [plugin] });
    },
  };
}

// Each widget brings this alone. The first one loads the rest from the kernel's Library widget.

function load({ sources, css, wording }) {
  window.dicekitWording = wording;
  const addresses = {};
  function addressOf(url) {
    const name = url.pathname.slice(1);
    const linked = () => sources[name].replace(/(?<=from ")\.[^"]+/g, (to) => addressOf(new URL(to, url)));
    return (addresses[name] ??= URL.createObjectURL(new Blob([linked()], { type: "text/javascript" })));
  }
  document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
  return import(addressOf(new URL("file:///jupyter/index.js")));
}

async function widgetsFor(model) {
  const { attributes } = await model.widget_manager.get_model(model.get("_library"));
  return ((window.dicekitEditions ??= {})[attributes.edition] ??= load(attributes));
}

// Neither waits for the library, since anywidget allows a widget only two seconds to start.
export default {
  initialize({ model }) {
    const started = widgetsFor(model).then((widgets) => widgets.initialize({ model }));
    return () => started.then((tidy) => tidy?.());
  },
  render({ model, el }) {
    const life = new AbortController();
    const { signal } = life;
    widgetsFor(model).then((widgets) => signal.aborted || widgets.render({ model, el, signal }));
    return () => life.abort();
  },
};

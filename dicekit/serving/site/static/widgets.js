// The browser's half of the three kinds of widget that dicekit uses: Box, Button and anywidget.

const models = new Map();
const sheets = new Set();

class Model {
  listeners = [];
  views = new Set();

  constructor(state, post) {
    this.state = state;
    this.post = post;
  }

  get = (name) => this.state[name];
  set = (name, value) => this.update({ [name]: value });
  send = (content, _, buffers = []) => this.post({ method: "custom", content }, buffers);

  // A view's listeners go with it.
  seenBy(signal) {
    const on = (event, listener) => this.listeners.push({ event, listener, signal });
    return { get: this.get, set: this.set, send: this.send, on };
  }

  emit(event, ...values) {
    this.listeners = this.listeners.filter(({ signal }) => !signal?.aborted);
    for (const one of this.listeners) if (one.event === event) one.listener(...values);
  }

  update(state) {
    Object.assign(this.state, state);
    for (const name of Object.keys(state)) this.emit(`change:${name}`);
    this.emit("change");
  }
}

function drawBox({ model, el, signal }) {
  let shown = new Map();
  function arrange() {
    const ids = model.get("children").map((child) => child.replace("IPY_MODEL_", ""));
    for (const [id, view] of shown) if (!ids.includes(id)) view.remove();
    shown = new Map(ids.map((id) => [id, shown.get(id) ?? viewOf(id)]));
    // A child that stays is not moved, or it would lose the focus.
    let next = null;
    for (const { el: child } of [...shown.values()].reverse()) {
      if (child.parentNode !== el || child.nextSibling !== next) el.insertBefore(child, next);
      next = child;
    }
  }
  el.classList.add("widget-box");
  model.on("change:children", arrange);
  signal.addEventListener("abort", () => shown.forEach((view) => view.remove()));
  arrange();
}

function drawButton({ model, el }) {
  function show() {
    el.textContent = model.get("description");
    el.disabled = model.get("disabled");
  }
  el.classList.add("jupyter-button");
  el.addEventListener("click", () => model.send({ event: "click" }));
  model.on("change", show);
  show();
}

function drawOther({ el }) {
  el.className = "failure";
  el.textContent = "This kind of widget works only in Jupyter.";
}

const DRAWERS = { BoxModel: drawBox, ButtonModel: drawButton };

export function viewOf(id) {
  const model = models.get(id);
  const draw = model.script?.render ?? DRAWERS[model.get("_model_name")] ?? drawOther;
  const el = document.createElement(draw === drawButton ? "button" : "div");
  const life = new AbortController();
  el.classList.add(...model.get("_dom_classes"));
  const tidy = draw({ model: model.seenBy(life.signal), el, signal: life.signal });
  const view = { el, remove: () => life.abort() };
  life.signal.addEventListener("abort", () => {
    tidy?.();
    el.remove();
    model.views.delete(view);
  });
  model.views.add(view);
  return view;
}

async function loadScript(model) {
  const css = model.get("_css");
  if (css && !sheets.has(css)) {
    sheets.add(css);
    document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
  }
  const address = URL.createObjectURL(new Blob([model.get("_esm")], { type: "text/javascript" }));
  model.script = (await import(address)).default;
  URL.revokeObjectURL(address);
  model.tidy = model.script.initialize?.({ model: model.seenBy() });
}

// Takes one message of Jupyter's widget protocol.
export async function follow({ type, id, data }, buffers, post) {
  const model = models.get(id);
  if (type === "comm_open") {
    models.set(id, new Model(data.state, (data, buffers) => post({ id, data, buffers })));
    if (data.state._esm) await loadScript(models.get(id));
  } else if (type === "comm_close") {
    model.views.forEach((view) => view.remove());
    model.tidy?.();
    models.delete(id);
  } else if (data.method === "update") {
    model.update(data.state);
  } else if (data.method === "custom") {
    model.emit("msg:custom", data.content, buffers);
  }
}

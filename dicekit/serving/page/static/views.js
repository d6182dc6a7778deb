// The browser's half of the three kinds of widget that dicekit uses: Box, Button and its own.

import * as ours from "./widgets/index.js";
import { tr } from "./widgets/words.js";

const models = new Map();

function toBase64(buffer) {
  const [bytes, pieces] = [new Uint8Array(buffer), []];
  for (let at = 0; at < bytes.length; at += 8192) pieces.push(String.fromCharCode(...bytes.subarray(at, at + 8192)));
  return btoa(pieces.join(""));
}

function fromBase64(text) {
  const letters = atob(text);
  return new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
}

class Model extends EventTarget {
  constructor(state, post) {
    super();
    this.state = state;
    this.post = post;
  }

  get = (name) => this.state[name];
  send = (content, _, files = []) => this.post({ content, files: files.map(toBase64) });

  // A view's listeners go with it.
  seenBy(signal) {
    const on = (event, listener) => this.addEventListener(event, ({ detail }) => listener(...detail), { signal });
    return { get: this.get, send: this.send, on };
  }

  emit(event, ...detail) {
    this.dispatchEvent(new CustomEvent(event, { detail }));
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
  el.textContent = tr("This kind of widget works only in Jupyter.");
}

const DRAWERS = { BoxModel: drawBox, ButtonModel: drawButton };

export function viewOf(id) {
  const model = models.get(id);
  const draw = model.get("_scripts") ? ours.render : DRAWERS[model.get("_model_name")] ?? drawOther;
  const el = document.createElement(draw === drawButton ? "button" : "div");
  const life = new AbortController();
  const remove = () => life.abort();
  el.classList.add(...model.get("_dom_classes"));
  draw({ model: model.seenBy(life.signal), el, signal: life.signal });
  life.signal.addEventListener("abort", () => el.remove());
  model.addEventListener("close", remove, { signal: life.signal });
  return { el, remove };
}

function close(id) {
  models.get(id).emit("close");
  models.get(id).tidy?.();
  models.delete(id);
}

export function forgetWidgets() {
  for (const id of [...models.keys()]) close(id);
}

// Takes one message of Jupyter's widget protocol.
export function follow({ kind, id, data, files }, post) {
  if (kind === "comm_open") {
    const model = new Model(data.state, (message) => post({ id, ...message }));
    models.set(id, model);
    if (data.state._scripts) model.tidy = ours.initialize({ model: model.seenBy() });
  } else if (kind === "comm_close") {
    close(id);
  } else if (data.method === "update") {
    models.get(id).update(data.state);
  } else if (data.method === "custom") {
    models.get(id).emit("msg:custom", data.content, files.map(fromBase64));
  }
}

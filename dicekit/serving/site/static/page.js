// Starts Python in a worker, and shows what the page's cells give.

import { follow, viewOf } from "./widgets.js";

const STOPPED = "This page has lost its Python. Check the network, then reload the page.";
const main = document.querySelector("main");
const outputs = main.querySelectorAll(".output");
const notice = document.querySelector("#notice");
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
let unanswered = 0;

function post(message) {
  unanswered += 1;
  worker.postMessage(message);
}

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

function outputOf({ widget, html, text, failure }) {
  if (widget) return viewOf(widget).el;
  if (failure) return element("p", { className: "failure", textContent: failure });
  const box = element("div", { className: "jp-RenderedText", innerHTML: html ?? "" });
  if (text) box.append(element("pre", { textContent: text }));
  return box;
}

function stop(words) {
  notice.role = "alert";
  notice.textContent = words || STOPPED;
  main.inert = true;
}

const handlers = {
  widget: (message, buffers) => follow(message, buffers, post),
  output: (message) => outputs[message.cell].append(outputOf(message)),
  notice: ({ words }) => (notice.textContent = words),
  stopped: ({ words }) => stop(words),
  // Python and the keeper talk to and fro at first. When they are done, saved work is in place.
  answered() {
    unanswered -= 1;
    if (unanswered || !main.hasAttribute("aria-busy")) return;
    main.removeAttribute("aria-busy");
    notice.textContent = "";
  },
};

// One at a time, since a widget's script has to load before its next message.
let queue = Promise.resolve();
worker.onmessage = ({ data: { json, buffers } }) => {
  const message = JSON.parse(json);
  queue = queue.then(() => handlers[message.kind](message, buffers)).catch(reportError);
};
worker.onerror = () => stop();
// A page that comes back by the Back button has missed what was done since.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
post({ program: JSON.parse(document.querySelector("#program").textContent) });

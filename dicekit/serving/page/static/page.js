// Shows what a session's cells give, and passes on what is done to its widgets.

import { carryTyping, keepPlace } from "./place.js";
import { follow, forgetWidgets, viewOf } from "./views.js";
import { startSteps } from "./widgets/steps/steps.js";

export const program = JSON.parse(document.querySelector("#program").textContent);
const main = document.querySelector("main");
const outputs = main.querySelectorAll(".output");
const notice = document.querySelector("#notice");
const typeAgain = carryTyping(main);
let [focused, unanswered, returnToPlace] = [null, 0, null];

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

// `way` is a button: its words, and what it does.
export function say(words, way) {
  if (notice.firstChild?.textContent === words) return;
  notice.replaceChildren(...(words ? [words] : []));
  if (way) notice.append(element("button", { textContent: way[0], onclick: way[1] }));
}

// The page is dimmed and takes no tap, so that none can vanish.
export function halt(words, way) {
  if (!main.inert) focused = document.activeElement;
  main.inert = true;
  notice.role = "alert";
  say(words, way);
}

export function carryOn() {
  if (main.hasAttribute("aria-busy") || returnToPlace) return;
  const wasHalted = main.inert;
  main.inert = false;
  if (!wasHalted) return;
  notice.role = "status";
  say("");
  if (focused?.isConnected) focused.focus({ preventScroll: true });
}

// Starts on a new session, and returns what takes each of its answers. `send` is given each message
// for it. A session answers once when it opens, and then once for each message.
export function openSession(send, onWhole) {
  let isFirst = true;
  let isWhole = false;
  unanswered = 1;
  const post = (message) => (unanswered += send(message) !== false);
  return (answer) => {
    if (isFirst) clear();
    isFirst = false;
    for (const message of answer) {
      try {
        if (message.kind === "output") outputs[message.cell].append(outputOf(message));
        else follow(message, post);
      } catch (error) {
        reportError(error); // One widget's fault must not keep the rest off the page.
      }
    }
    // Python and the keeper talk to and fro at first. When they are done, saved work is in place.
    if (--unanswered || isWhole) return;
    isWhole = true;
    showWhole();
    onWhole?.();
  };
}

function clear() {
  if (!main.hasAttribute("aria-busy")) returnToPlace ??= keepPlace(main, focused);
  forgetWidgets();
  for (const output of outputs) output.replaceChildren();
}

function showWhole() {
  const goBack = returnToPlace;
  returnToPlace = null;
  main.removeAttribute("aria-busy");
  say("");
  carryOn();
  startSteps(main);
  window.dicekitSteps?.update(); // What is not on show cannot take the focus.
  goBack?.();
  typeAgain();
}

// A page that comes back by the Back button has missed what was done since.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// Shows a panel's HTML, and sends back what is clicked with the revision that was on show.

import { askFirst } from "./ask_first.js";
import { chosenFile, saveFile } from "./files.js";
import { keepFocus, wholeWidget } from "./focus.js";
import { morph } from "./morph.js";
import { tellKernel } from "./send.js";
import { guardTaps } from "./taps.js";

const COMPUTER_PAUSE = 1300;
const SAVE_AGAIN_EVERY = 3000;
let lastUsed = null; // one widget can be on show twice, and only one should ask first
const saved = new WeakSet(); // and only one should save each file

function fieldsOf(el) {
  const fields = {};
  for (const field of el.querySelectorAll("[name]:enabled")) {
    const isTick = field.type === "radio" || field.type === "checkbox";
    if (!isTick || field.checked) fields[field.dataset.name ?? field.name] = field.value;
  }
  return fields;
}

export function mountPanel({ model, el, signal }) {
  let timer, saver, tapped;
  let uses = 0; // Each may bring a file. A file beyond them was asked for in another tab.

  async function send(act, control) {
    if (!control.dataset.auto) [lastUsed, uses] = [el, uses + 1]; // the computer's move is no use of a panel
    tapped = control.closest("dialog") ? null : control.getBoundingClientRect();
    const revision = Number(el.firstElementChild.dataset.revision);
    const value = control.getAttribute("value") ?? "";
    const files = control.files?.length ? [await chosenFile(control)] : [];
    tellKernel(model, { act, revision, value, fields: fieldsOf(el) }, files);
  }

  // The computer moves once the last move has been seen.
  function pace(auto, wasSailing = false) {
    const isSailing = Boolean(wholeWidget(auto)?.querySelector("[data-sailing]"));
    const isHeld = el.closest("[inert]") || document.querySelector(".dk-paused[open]");
    if (isHeld) timer = setTimeout(pace, COMPUTER_PAUSE, auto);
    else if (isSailing) timer = setTimeout(pace, 100, auto, true);
    else if (wasSailing) timer = setTimeout(pace, COMPUTER_PAUSE / 2, auto);
    else auto.click();
  }

  function show() {
    morph(el, model.get("html"));
    const question = el.querySelector(".dk-ask-first");
    if (question && !question.open && tapped && lastUsed === el) askFirst(question, tapped);
    clearTimeout(timer);
    const auto = el.querySelector("[data-auto]");
    if (auto && !question?.open) timer = setTimeout(pace, COMPUTER_PAUSE, auto);
    clearInterval(saver);
    if (el.querySelector("[data-unsaved]")) saver = setInterval(saveAgain, SAVE_AGAIN_EVERY);
  }

  function saveAgain() {
    if (!el.closest("[inert]")) tellKernel(model, { poll: "save" });
  }

  function onClick({ target, isTrusted }) {
    if (target.dataset.auto && !isTrusted) return send(target.dataset.auto, target);
    const control = target.closest("[data-act]:not(input, select, textarea)");
    if (control && control.ariaDisabled !== "true") send(control.dataset.act, control);
  }

  function onChange({ target }) {
    if (target.dataset.act) send(target.dataset.act, target);
  }

  function onMessage(message, buffers) {
    if (!message.download || !uses) return;
    uses -= 1;
    if (saved.has(message)) return;
    saved.add(message);
    saveFile(message.download, buffers[0]);
  }

  el.classList.add("dk-host");
  el.addEventListener("click", onClick, { signal });
  el.addEventListener("change", onChange, { signal });
  model.on("change:html", show);
  model.on("msg:custom", onMessage);
  signal.addEventListener("abort", () => [timer, saver].forEach(clearTimeout));
  keepFocus();
  guardTaps();
  show();
}

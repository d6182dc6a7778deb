// The teacher's page comes in messages, since a widget's state can be saved into its notebook.
// By code, the browser also keeps a copy of each class.

import { morph } from "../morph.js";
import { tellKernel } from "../send.js";
import { OURS, tryStorage } from "../storage.js";

const CLASS_COPY = `${OURS} class codes`;
const AIMING = 400; // News waits this long after the pointer was last used on a control.
let tab = null; // When dicekit is restarted, the page goes back to it, with what was being typed.

// Each class's copy, by the tag that ends its key.
function copies() {
  const kept = Object.entries(localStorage).filter(([key]) => key.startsWith(CLASS_COPY));
  return Object.fromEntries(kept.map(([key, text]) => [key.slice(CLASS_COPY.length + 1), text]));
}

export function mountTeacher({ model, el, signal }) {
  let [news, timer, isPressed, aimedAt] = [null, 0, false, -AIMING];
  let opener = null; // the control that the focus goes back to
  const hello = () => tellKernel(model, { hello: tryStorage(copies, {}), view: new URLSearchParams(location.search).get("view"), tab });

  // Nothing may move between a press and its release, or the click would be lost.
  function show() {
    clearTimeout(timer);
    const isAiming = news.unasked && performance.now() - aimedAt < AIMING;
    if (isPressed || isAiming) timer = setTimeout(show, 50);
    else draw();
  }

  // The focus goes to what has just opened, and back again when that closes.
  function draw() {
    const [before, focused] = [[...el.querySelectorAll("[data-takes-focus]")], document.activeElement];
    morph(el, news.page);
    tab = el.querySelector("[data-act=tab][aria-current]")?.value ?? tab;
    const opened = [...el.querySelectorAll("[data-takes-focus]")].filter((node) => !before.includes(node)).at(-1);
    if (opened && !news.unasked) (opener = focused), opened.focus();
    else if (!focused.isConnected) opener?.focus();
  }

  function onMessage(message) {
    if (message.keep) tryStorage(() => localStorage.setItem(`${CLASS_COPY} ${message.tag}`.trim(), message.keep));
    if (message.page) {
      news = message;
      show();
    }
  }

  function onMove({ target }) {
    if (target.closest("button, label, summary, select")) aimedAt = performance.now();
  }

  const options = { signal, capture: true };
  el.addEventListener("pointermove", onMove, options);
  el.addEventListener("pointerdown", ({ target }) => (isPressed = !target.closest("select")), options);
  for (const end of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
    window.addEventListener(end, () => setTimeout(() => (isPressed = false)), { signal });
  }
  window.addEventListener("storage", ({ key }) => key?.startsWith(CLASS_COPY) && hello(), { signal });
  el.addEventListener("keydown", ({ key }) => key === "Escape" && [...el.querySelectorAll("[data-closes]")].at(-1)?.click(), options);
  model.on("msg:custom", onMessage);
  // A slow start can lose the first answer.
  const greeter = setInterval(() => (news ? clearInterval(greeter) : hello()), 2000);
  signal.addEventListener("abort", () => [timer, greeter].forEach(clearTimeout));
  hello();
}

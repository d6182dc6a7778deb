// The teacher's page comes in messages, since a widget's state can be saved into its notebook.
// By code, the browser also keeps a copy of the class.

import { morph } from "../morph.js";
import { tellKernel } from "../send.js";
import { OURS, tryStorage } from "../storage.js";

const CLASS_COPY = `${OURS} class codes`;
const AIMING = 400; // News waits this long after the pointer was last used on a control.

export function mountTeacher({ model, el, signal }) {
  let [news, timer, isPressed, aimedAt] = [null, 0, false, -AIMING];
  const hello = () => tellKernel(model, { hello: tryStorage(() => localStorage.getItem(CLASS_COPY)) ?? "" });

  // Nothing may move between a press and its release, or the click would be lost.
  function show() {
    clearTimeout(timer);
    const isAiming = news.unasked && performance.now() - aimedAt < AIMING;
    if (isPressed || isAiming) timer = setTimeout(show, 50);
    else morph(el, news.page);
  }

  function onMessage(message) {
    if (message.keep) tryStorage(() => localStorage.setItem(CLASS_COPY, message.keep));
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
  window.addEventListener("storage", ({ key }) => key === CLASS_COPY && hello(), { signal });
  model.on("msg:custom", onMessage);
  // A slow start can lose the first answer.
  const greeter = setInterval(() => (news ? clearInterval(greeter) : hello()), 2000);
  signal.addEventListener("abort", () => [timer, greeter].forEach(clearTimeout));
  hello();
}

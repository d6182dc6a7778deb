// The teacher's page comes in messages, since a widget's state can be saved into its notebook.
// By code, the browser also keeps a copy of the class.
const CLASS_COPY = "dicekit class codes";
const AIMING = 400; // News waits this long after the pointer was last used on a control.

function withStorage(action) {
  try {
    return action(localStorage);
  } catch {
    document.body.dataset.dkNoStorage = "";
    return null;
  }
}

function mountTeacher({ model, el, signal }) {
  let [news, timer, isPressed, aimedAt, wantsReport] = [null, 0, false, -AIMING, false];
  const hello = () => model.send({ hello: withStorage((kept) => kept.getItem(CLASS_COPY)) ?? "" });

  // Nothing may move between a press and its release, or the click would be lost.
  function show() {
    clearTimeout(timer);
    const isAiming = news.unasked && performance.now() - aimedAt < AIMING;
    if (isPressed || isAiming) timer = setTimeout(show, 50);
    else morph(el, news.page);
  }

  function onMessage(message, buffers) {
    if (message.keep) withStorage((kept) => kept.setItem(CLASS_COPY, message.keep));
    if (message.report && wantsReport) saveFile(message.report, buffers[0]);
    if (message.report) wantsReport = false;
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
  el.addEventListener("click", ({ target }) => (wantsReport ||= target.dataset.act === "report"), options);
  window.addEventListener("storage", ({ key }) => key === CLASS_COPY && hello(), { signal });
  model.on("msg:custom", onMessage);
  // A slow start can lose the first answer.
  const greeter = setInterval(() => (news ? clearInterval(greeter) : hello()), 2000);
  signal.addEventListener("abort", () => [timer, greeter].forEach(clearTimeout));
  hello();
}

mounts.push(mountTeacher);

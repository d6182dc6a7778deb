// The Present switch: a game or an activity fills the window, and can wait before each result.
// Pausing holds back the click, not its result, so no part of the page can give the result away.

import { LANGUAGE, escaped, tr } from "./words.js";

const LARGEST_TYPE = 5; // in hundredths of the window's height
const SMALLEST_TYPE = 2.7;
const HELD = "button[data-act]:not([aria-disabled=true]), button.jupyter-button, [data-auto]";
const PRESENTER = `
<button class="dk-switch" role="switch" aria-checked="false" data-presenter="present">${escaped(tr("Present"))}</button>
<button class="dk-switch" role="switch" aria-checked="false" data-presenter="pause">${escaped(tr("Pause before each result"))}</button>
<span role="status"></span>
<button class="dk-strong" data-presenter="reveal" hidden>${escaped(tr("Reveal"))}</button>`;

// The largest type at which it all fits. What is too tall even for the smallest will scroll.
function fitType(stage) {
  stage.classList.toggle("dk-chart-beside", stage.querySelectorAll(".dk-chart").length === 1);
  for (let size = LARGEST_TYPE; size >= SMALLEST_TYPE; size -= 0.1) {
    stage.style.setProperty("--dk-size", `max(17px, min(${size}vh, ${size * 0.6}vw))`);
    if (stage.scrollHeight <= stage.clientHeight && stage.scrollWidth <= stage.clientWidth) return;
  }
}

// JupyterLab's panels would clip the stage, and lie over it. A popover needs Safari 17.
function raise(stage, signal) {
  for (let around = stage.parentElement; around; around = around.parentElement) {
    around.dataset.dkAroundStage = "";
    signal.addEventListener("abort", () => delete around.dataset.dkAroundStage);
  }
}

export function mountPresenter({ model, el, signal }) {
  const bar = document.createElement("div");
  Object.assign(bar, { className: "dk dk-panel dk-presenter", innerHTML: PRESENTER }, LANGUAGE);
  const [present, pause, reveal] = bar.querySelectorAll("button");
  const isOn = (control) => control.ariaChecked === "true";
  let stage, showing, held;

  function hold(control) {
    held = control;
    reveal.hidden = !control;
    bar.querySelector("span").textContent = control ? tr("What will happen?") : "";
    if (control) reveal.focus({ preventScroll: true });
  }

  function letGo() {
    const control = held;
    if (!control) return;
    (control.matches("button") ? control : pause).focus({ preventScroll: true });
    control.click();
    hold(null);
  }

  function onStageClick(event) {
    const control = event.target.closest(HELD);
    const isReveal = control === held && !event.isTrusted;
    if (!isOn(pause) || !control || isReveal || control.closest("dialog")) return;
    event.stopPropagation();
    if (!held?.isConnected || !held.matches("[data-auto]")) hold(control);
  }

  function start() {
    stage = el.closest(".dk-table") ?? el;
    showing = new AbortController();
    const options = { capture: true, signal: showing.signal };
    raise(stage, showing.signal);
    stage.classList.add("dk-presenting");
    present.ariaChecked = "true";
    fitType(stage);
    stage.addEventListener("click", onStageClick, options);
    window.addEventListener("resize", () => fitType(stage), options);
    window.addEventListener("keydown", ({ key, target }) => key === "Escape" && !target.closest("dialog") && stop(), options);
    document.addEventListener("focusin", ({ target }) => stage.contains(target) || stop(), options);
  }

  function stop() {
    if (!isOn(present)) return;
    showing.abort();
    present.ariaChecked = pause.ariaChecked = "false";
    if (held?.matches("[data-auto]")) held.click(); // or the computer would wait for ever
    if ([pause, reveal].includes(document.activeElement)) present.focus({ preventScroll: true });
    hold(null);
    stage.classList.remove("dk-presenting", "dk-chart-beside");
    stage.style.removeProperty("--dk-size");
  }

  present.onclick = () => (isOn(present) ? stop() : start());
  pause.onclick = () => {
    pause.ariaChecked = String(!isOn(pause));
    letGo();
  };
  reveal.onclick = letGo;
  // A first result may bring a chart with it. Otherwise the type keeps still while it fits.
  model.on("change:html", () => {
    if (!isOn(present)) return;
    const hasNewChart = stage.matches(":has(.dk-chart):not(.dk-chart-beside)");
    if (hasNewChart || stage.scrollHeight > stage.clientHeight) fitType(stage);
  });
  signal.addEventListener("abort", stop);
  el.append(bar);
}

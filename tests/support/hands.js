// The page's side of hands.py: it reports input of the wrong kind, a small target, and lost focus.

const FINGER = 44;
// A picture that is tapped by mistake only says where to tap instead, so it is no control.
const CONTROLS = "button, input, select, textarea, summary, a[href], [data-act]:not([role=img])";

function describe(node) {
  const card = node.closest("[data-question], [data-activity], .dk-card, .dk-table");
  const place = card ? card.dataset.question ?? card.ariaLabel ?? card.className : "the page";
  const words = (node.ariaLabel ?? node.textContent).trim().slice(0, 30);
  return `<${node.localName} class="${node.getAttribute("class") ?? ""}"> "${words}" in ${place}`;
}

// A tick or a radio button is pressed by its label.
function targetSize(control) {
  const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
  // A term in a line of words takes a tap beyond its letters.
  const reach = control.matches(".dk-term") && getComputedStyle(control, "::after");
  if (reach) return Math.round(Math.min(parseFloat(reach.width), parseFloat(reach.height)));
  return Math.round(Math.min(width, height));
}

function usableControls() {
  return [...document.querySelectorAll(`.dk :is(${CONTROLS})`)].filter(isUsable);
}

function isUsable(node) {
  return !node.matches(":disabled") && node.checkVisibility({ visibilityProperty: true });
}

// A group of radio buttons is one Tab stop.
function isSameStop(one, other) {
  return one === other || (one.type === "radio" && other.type === "radio" && one.name === other.name);
}

function watchHand(name) {
  const reports = [];
  const report = (fault) => reports.push(window.noteFault(fault));
  const on = (kind, listener) => window.addEventListener(kind, listener, true);
  let focused = null;
  let visited = [];

  function checkFocus() {
    if (!focused || document.activeElement !== document.body) return;
    report(`The focus was lost from ${focused}`);
    focused = null;
  }

  on("pointerdown", ({ pointerType, target }) => {
    if (pointerType !== name) return report(`A ${pointerType} pressed ${describe(target)}`);
    const control = target.closest(`label, ${CONTROLS}`) ?? target;
    const size = targetSize(control);
    if (size < FINGER) report(`Only ${size} px for a finger: ${describe(control)}`);
  });
  on("pointermove", ({ pointerType }) => pointerType === name || report(`A ${pointerType} moved`));
  on("keydown", ({ key }) => {
    if (name !== "keyboard") report(`The key ${key} was pressed`);
    if (key === "Tab") focused = null; // past the last stop, Tab rightly leaves the page
  });
  if (name === "keyboard") {
    on("focusin", ({ target }) => {
      focused = describe(target);
      visited.push(target);
    });
    setInterval(checkFocus, 50);
  }

  window.hand = {
    describe,
    targetSize,
    usableControls,
    isReady: (node) => isUsable(node) && node.ariaDisabled !== "true",
    approach(node) {
      checkFocus();
      if (node === document.activeElement && node.tabIndex >= 0) return true;
      const group = [...(node.closest(".dk") ?? node).querySelectorAll(":checked")];
      (group.find((one) => isSameStop(one, node)) ?? node).focus();
      return false;
    },
    arrive(node) {
      const now = document.activeElement;
      if (!isSameStop(node, now)) throw new Error(`Tab does not reach ${describe(node)}`);
      const rings = [now, now.closest("label") ?? now].map((one) => getComputedStyle(one).outlineStyle);
      if (rings.every((ring) => ring === "none")) report(`No focus ring on ${describe(node)}`);
      return node.localName === "input" ? node.type : node.localName;
    },
    // Returns a number of Tab presses that is enough to pass every stop.
    startTour() {
      checkFocus();
      const stops = document.querySelectorAll(`${CONTROLS}, [tabindex="0"]`);
      const usable = [...stops].filter(isUsable);
      visited = [usable[0]];
      usable[0].focus();
      return usable.length + [...document.querySelectorAll(".dk-told, .jp-RenderedMarkdown")].filter(isUsable).length;
    },
    endTour() {
      for (const control of usableControls()) {
        if (!visited.some((one) => isSameStop(one, control))) report(`Tab never reaches ${describe(control)}`);
      }
    },
    async settle() {
      checkFocus();
      await Promise.all(reports);
    },
  };
}

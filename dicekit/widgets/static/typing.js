// The on-screen keypad, the Enter key, and sending words as they are typed.

const TYPING_PAUSE = 500;
const MOST_KEYED = 6;

export function mountTyping({ el, signal }) {
  let timer;
  let checked = el.querySelector(".dk-typing input"); // its old answer goes at the next key

  function onClick({ target }) {
    const box = target.closest(".dk-typing")?.querySelector("input");
    if (target.closest("[data-sends-typed]")) checked = box;
    const key = target.closest("[data-type]")?.dataset.type; // a translator wraps the digit in <font>
    if (key === undefined) return;
    const kept = box === checked ? "" : box.value;
    box.value = key ? (kept + key).slice(0, MOST_KEYED) : box.value.slice(0, -1);
    checked = null;
  }

  function onKey({ target, key, isComposing }) {
    if (key !== "Enter" || isComposing || !target.dataset.enter) return;
    el.querySelector(`button[data-act="${target.dataset.enter}"]`)?.click();
  }

  function onInput({ target }) {
    checked = null;
    if (!target.matches("[data-as-typed]")) return;
    clearTimeout(timer);
    timer = setTimeout(() => target.dispatchEvent(new Event("change", { bubbles: true })), TYPING_PAUSE);
  }

  el.addEventListener("click", onClick, { signal });
  el.addEventListener("keydown", onKey, { signal });
  el.addEventListener("input", onInput, { signal });
}

// Opens the question that comes before work is thrown away, with Keep where the finger just was.
// Escape, and a tap anywhere outside the question, also keep the work.

const MARGIN = 8;

function clamp(low, value, high) {
  return Math.max(low, Math.min(value, high));
}

function placeOver(dialog, keep, tapped) {
  const { clientWidth, clientHeight } = document.documentElement;
  const [x, y] = [tapped.left + tapped.width / 2, tapped.top + tapped.height / 2];
  dialog.classList.toggle("dk-keep-on-top", y < keep.offsetTop); // no room above the finger
  const left = x - dialog.offsetWidth / 2;
  const top = y - keep.offsetTop - keep.offsetHeight / 2;
  dialog.style.left = `${clamp(MARGIN, left, clientWidth - dialog.offsetWidth - MARGIN)}px`;
  dialog.style.top = `${clamp(0, top, clientHeight - dialog.offsetHeight)}px`;
}

// The page closes it without waiting for Python, so a lost connection cannot lock the page.
export function askFirst(dialog, tapped) {
  const keep = dialog.querySelector(".dk-keep");
  dialog.onclick = ({ target }) => {
    if (target === dialog) keep.click();
    else if (target.closest("[data-act]")) dialog.close("answered");
  };
  dialog.onclose = () => dialog.returnValue || keep.click();
  dialog.showModal();
  placeOver(dialog, keep, tapped);
  keep.focus({ preventScroll: true });
}

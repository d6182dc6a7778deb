// In a live class, the page follows the teacher's pace, and says which step it is on.
// The server refuses what the pace forbids, so this only shows it.

import { speak } from "./widgets/speech.js";
import { tryStorage } from "./widgets/storage.js";
import { escaped, tr } from "./widgets/words.js";

const LAST_CALL = "last call";
const PAUSED = tr("Paused. Look at your teacher.");
const lesson = decodeURIComponent(location.pathname.split("/").at(-1)).replace(/\.ipynb$/, "");
let [pace, cover] = [null, null];
let obeyed = tryStorage(() => sessionStorage.getItem(LAST_CALL), null);

function newCover() {
  const dialog = Object.assign(document.createElement("dialog"), { className: "dk dk-paused", ariaLabel: PAUSED });
  dialog.innerHTML = `<div tabindex="-1" autofocus><i></i><b>${escaped(tr("Paused"))}</b><p>${escaped(tr("Look at your teacher. Your work is safe."))}</p></div>`;
  dialog.oncancel = (event) => event.preventDefault();
  dialog.onclose = () => showPause(); // A second Escape closes it all the same.
  return document.body.appendChild(dialog);
}

function showPause() {
  if (!pace.is_paused) return cover?.close();
  if ((cover ??= newCover()).open) return;
  cover.showModal();
  window.speechSynthesis?.cancel();
  if (document.body.classList.contains("dk-narrated")) speak(PAUSED);
}

function goTo(name, step) {
  const address = new URL(name === lesson ? location.href : `${encodeURIComponent(name)}.ipynb${location.search}`, location.href);
  address.searchParams.delete("view");
  address.hash = step;
  location.assign(address);
}

// A page goes once for each call, so a reload does not pull back a learner who has moved on.
function isNewCall() {
  const before = obeyed;
  obeyed = String(pace.call?.at ?? 0);
  tryStorage(() => sessionStorage.setItem(LAST_CALL, obeyed));
  return pace.call && before !== null && before !== obeyed;
}

export function followPace(given) {
  pace = given;
  const { call, limit, holds_ticket: holdsTicket } = pace;
  const isWhole = new URLSearchParams(location.search).get("view") === "all";
  window.dicekitLimits = { first: limit?.first, last: limit?.last, holdsTicket };
  window.dicekitSteps?.update();
  showPause();
  if (isNewCall() && (call.step || call.lesson !== lesson)) goTo(call.lesson, call.step);
  else if (limit && limit.lesson !== lesson) goTo(limit.lesson, limit.first);
  else if (isWhole && (limit || holdsTicket)) goTo(lesson, "");
}

export function whereabouts() {
  const { step, trail = [] } = window.dicekitSteps ?? {};
  return { step: step?.id ?? "", done: trail.filter((one) => one.isDone).map((one) => one.id) };
}

// Voila's page has no socket of ours, so it asks.
export function askForPace(every) {
  let [told, had] = ["", ""];
  setInterval(async () => {
    const here = JSON.stringify(whereabouts());
    const query = new URLSearchParams(here === told ? {} : { notebook: `${lesson}.ipynb`, here });
    const answer = await fetch(`/class/pace?${query}`).catch(() => null);
    if (!answer?.ok) return;
    const text = await answer.text();
    if (text !== had) followPace(JSON.parse(text).pace);
    [told, had] = [here, text];
  }, every);
}

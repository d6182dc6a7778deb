// Reading aloud with the browser's own voice for the learner's language. A voice on another machine is never used.

import { LANGUAGE, tr } from "./words.js";

const tagOf = (voice) => voice.lang.toLowerCase().replace("_", "-"); // Android writes es_MX
const CODE = LANGUAGE.lang.split("-")[0];
// Cantonese voices are listed under zh too, and would not read the lessons as they are written.
const speaksIt = (voice) => [CODE, ...(CODE === "zh" ? ["cmn"] : [])].includes(tagOf(voice).split("-")[0]) && !/^zh-(hk|mo)/.test(tagOf(voice));

function bestVoice() {
  const own = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService && speaksIt(voice));
  const regions = navigator.languages.map((tag) => tag.toLowerCase());
  return own.find((voice) => voice.default) ?? own.find((voice) => regions.includes(tagOf(voice))) ?? own[0];
}

// It returns whether there was a voice. With `waits`, what is being said is not cut off.
export function speak(words, button, { waits = false } = {}) {
  const voice = bestVoice();
  if (voice) button?.removeAttribute("data-mute");
  else button?.setAttribute("data-mute", tr("No voice"));
  if (!voice) return false;
  const utterance = new SpeechSynthesisUtterance(words.replace(/[\u2066-\u2069]/g, "")); // Some voices name direction marks.
  Object.assign(utterance, { voice, lang: voice.lang, rate: 0.85 });
  if (!waits) speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
  return true;
}

// Safari speaks only from within a tap, until it has spoken once. An answer comes after the tap.
let isAwake = false;
function wakeVoice() {
  const voice = window.speechSynthesis?.getVoices().find(({ localService }) => localService);
  if (isAwake || !voice) return;
  isAwake = true;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice }));
}

// `data-say` is spoken when it is clicked. `data-now` is spoken when a click brings it about.
export function mountSpeech({ model, el, signal }) {
  window.speechSynthesis?.getVoices(); // Some browsers list them only once asked.
  let wasClicked = false;
  const onClick = ({ target, isTrusted }) => {
    const button = target.closest("[data-say]");
    wasClicked ||= !button && !target.closest("[data-auto]");
    if (button) speak(button.dataset.say, button);
    else if (isTrusted) wakeVoice();
  };
  const now = () => el.querySelector("[data-now]");
  let last = now()?.outerHTML;
  el.addEventListener("click", onClick, { signal });
  model.on("change:html", () => {
    const isNarrated = document.body.classList.contains("dk-narrated"); // The step reads it.
    if (wasClicked && !isNarrated && now() && now().outerHTML !== last) speak(now().dataset.say);
    last = now()?.outerHTML;
  });
}

// Reading aloud with the browser's own voice. A voice on another machine is never used.

// It returns whether there was a voice. With `waits`, what is being said is not cut off.
export function speak(words, button, { waits = false } = {}) {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const own = voices.filter((voice) => voice.localService && voice.lang.startsWith("en"));
  button?.toggleAttribute("data-mute", !own.length);
  if (!own.length) return false;
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.voice = own.find((voice) => voice.default) ?? own.find((voice) => voice.lang === navigator.language) ?? own[0];
  utterance.rate = 0.85;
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

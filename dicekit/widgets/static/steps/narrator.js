// With sound on, a step reads itself aloud, and then whatever is new on it.

import { speak } from "../speech.js";
import { tr } from "../words.js";
import { wordsOf } from "./cut.js";

const KEPT_AS = "dicekit sound";
const ONWARD = tr("Tap the big arrow.");
const WORDS = ".jp-RenderedMarkdown :is(h1, p, li), .dk-task, .dk-cue, .dk-answers.dk-read, .dk-finding li, .dk-hint, .dk-told, .dk-problem, [role=status], [data-now]";

function said(node) {
  const speaker = node.matches("[data-say]") ? node : node.querySelector("[data-say]");
  if (node.matches(".dk-answers")) return [...node.children].map(wordsOf).reduce((first, second) => tr("{first}, or {second}", { first, second }));
  return speaker?.dataset.say ?? wordsOf(node);
}

// Each passage that is on show. Its key changes when the same words are to be heard again.
function passagesIn(nodes) {
  const found = nodes.flatMap((node) => [...node.querySelectorAll(WORDS)]).filter((one) => one.getClientRects().length);
  const outermost = found.filter((one) => !found.some((other) => other !== one && other.contains(one)));
  const passages = outermost.filter(said).map((one) => {
    const reply = one.closest(".dk-reply");
    const key = (reply ?? one).querySelector("[data-key]")?.dataset.key ?? one.dataset.key;
    return { words: said(one), key: `${said(one)} ${key}`, isReply: Boolean(reply) };
  });
  const isOnward = document.querySelector(".dk-by-ear .dk-next.dk-lit");
  return isOnward ? [...passages, { words: ONWARD, key: ONWARD }] : passages;
}

export class Narrator {
  heard = new Set();
  nodes = [];
  isVoiceless = false;
  // A learner's tap cuts the voice short. The computer's move waits for it.
  interrupts = false;

  constructor() {
    addEventListener("click", ({ isTrusted }) => (this.interrupts ||= isTrusted), true);
    addEventListener("keydown", () => (this.interrupts = true), true);
    // Chrome lists its voices a moment after the page has come. Safari 15 has no such event.
    window.speechSynthesis?.addEventListener?.("voiceschanged", () => this.isVoiceless && this.arrive(this.nodes));
    try {
      this.isOn = localStorage.getItem(KEPT_AS) === "on";
    } catch {
      this.isOn = false;
    }
  }

  get isOn() {
    return document.body.classList.contains("dk-narrated");
  }

  set isOn(isOn) {
    document.body.classList.toggle("dk-narrated", isOn);
  }

  toggle(nodes, button) {
    this.isOn = !this.isOn;
    try {
      localStorage.setItem(KEPT_AS, this.isOn ? "on" : "off");
    } catch {
      // A browser that keeps nothing asks again on the next page.
    }
    this.arrive(nodes, button);
  }

  arrive(nodes, button) {
    window.speechSynthesis?.cancel();
    const passages = passagesIn(nodes);
    Object.assign(this, { nodes, heard: new Set(passages.map(({ key }) => key)) });
    this.read(passages, button);
  }

  // The reply to a move comes before the next thing to do, wherever the card shows them.
  follow(nodes) {
    const passages = passagesIn(nodes);
    const fresh = passages.filter(({ key }) => !this.heard.has(key));
    this.heard = new Set(passages.map(({ key }) => key));
    this.read([...fresh.filter(({ isReply }) => isReply), ...fresh.filter(({ isReply }) => !isReply)]);
  }

  read(passages, button) {
    if (!this.isOn || !passages.length) return;
    const words = [...new Set(passages.map((one) => one.words))].join("\n");
    this.isVoiceless = !speak(words, button, { waits: !this.interrupts });
    this.interrupts = false;
  }
}

// With sound on, a step reads itself aloud, and then whatever is new on it.

import { speak } from "../speech.js";
import { wordsOf } from "./cut.js";

const KEPT_AS = "dicekit sound";
const WORDS = ".jp-RenderedMarkdown :is(h1, p, li), .dk-task, .dk-cue, .dk-answers.dk-read, .dk-finding li, .dk-hint, .dk-told, .dk-problem, [role=status], [data-now]";

function said(node) {
  const speaker = node.matches("[data-say]") ? node : node.querySelector("[data-say]");
  if (node.matches(".dk-answers")) return [...node.children].map(wordsOf).join(", or ");
  return speaker?.dataset.say ?? wordsOf(node);
}

// Each passage that is on show. Its key changes when the same words are to be heard again.
function passagesIn(nodes) {
  const found = nodes.flatMap((node) => [...node.querySelectorAll(WORDS)]).filter((one) => one.getClientRects().length || one.matches("[data-now]"));
  const outermost = found.filter((one) => !found.some((other) => other !== one && other.contains(one)));
  const keyOf = (one) => `${said(one)} ${(one.closest(".dk-reply") ?? one).querySelector("[data-key]")?.dataset.key ?? one.dataset.key}`;
  return new Map(outermost.filter(said).map((one) => [keyOf(one), said(one)]));
}

export class Narrator {
  heard = new Map();

  constructor() {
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
    this.heard = new Map();
    this.follow(nodes, button);
  }

  follow(nodes, button) {
    const passages = passagesIn(nodes);
    const fresh = new Set([...passages].filter(([key]) => !this.heard.has(key)).map(([, words]) => words));
    this.heard = passages;
    if (this.isOn && fresh.size) speak([...fresh].join("\n"), button);
  }
}

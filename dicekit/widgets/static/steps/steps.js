// A page with the code hidden shows one step at a time. The address holds the step, after its #.

import { guardTaps } from "../taps.js";
import { isALesson, isDone, stepsOf, wordsOf } from "./cut.js";
import { fit } from "./fit.js";
import { Frame } from "./frame.js";
import { Narrator } from "./narrator.js";

const addressed = () => new URLSearchParams(`id=${location.hash.slice(1)}`).get("id");

class Steps {
  seen = new Set();
  narrator = new Narrator();

  constructor(main) {
    this.main = main;
    this.title = wordsOf(main.querySelector("h1") ?? document.querySelector("title"));
    this.frame = new Frame(main, {
      back: () => this.go(this.trail[Math.max(this.trail.indexOf(this.step) - 1, 0)]),
      next: () => (this.after ? this.go(this.after) : this.onward?.click()),
      sound: (button) => (this.narrator.toggle(this.step.nodes, button), this.update()),
      go: (step) => this.go(step),
    });
    document.body.classList.add("dk-stepping");
    main.role = "main";
    guardTaps();
    this.read();
    if (!addressed()) history.replaceState(null, "", `#${this.unfinished().id}`);
    this.update();
    const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["data-done", "open"] };
    new MutationObserver(() => this.update()).observe(main, changes);
    addEventListener("hashchange", () => this.update({ takesFocus: true }));
    addEventListener("resize", () => this.resize());
  }

  read() {
    this.steps = stepsOf(this.main);
    this.trail = this.steps.filter((step) => !step.isByLink);
    const marks = this.steps.map(isDone);
    // Words are done once they are seen, or once something after them is.
    this.steps.forEach((step, at) => (step.isDone = marks[at] ?? (this.seen.has(step.id) || at < marks.lastIndexOf(true))));
  }

  // A learner who comes back starts after the last thing that they did, unless that was the end.
  unfinished() {
    const marks = this.trail.map(isDone);
    const at = marks.lastIndexOf(true) + 1;
    return marks.slice(at).includes(false) ? this.trail[at] : this.trail[0];
  }

  find(id) {
    // An experiment's name leads to its rolls, or else to its class's results.
    const byName = [id, `${id}-rolls`, `${id}-class`].map((name) => this.steps.find((step) => step.id === name)).find(Boolean);
    return byName ?? this.steps.find((step) => step.anchor === id) ?? this.trail[Number(id) - 1] ?? this.trail[0];
  }

  go(step) {
    if (step.id !== this.step.id) history.pushState(null, "", `#${step.id}`);
    this.update({ takesFocus: true });
  }

  update({ takesFocus = false } = {}) {
    const before = this.step;
    this.read();
    if (!this.trail.length) return;
    const step = (this.step = this.find(addressed()));
    const isArriving = step.id !== before?.id || step.nodes.some((node, at) => node !== before.nodes[at]);
    this.seen.add(step.id);
    step.isDone = isDone(step) ?? true;
    this.after = step.isByLink ? null : this.trail[this.trail.indexOf(step) + 1];
    this.onward = step.isByLink ? null : (this.trail.filter((one) => one.link).at(-1)?.link ?? this.main.querySelector("[data-map]"));
    this.reveal(step);
    this.frame.show({ title: this.title, step, trail: this.trail, hasNext: Boolean(this.after ?? this.onward), isNarrated: this.narrator.isOn });
    if (!this.main.querySelector(".dk-presenting")) fit(this.main, step.nodes, { isArriving });
    if (isArriving) this.arrive(step);
    else this.narrator.follow(step.nodes);
    if (takesFocus) this.frame.place.focus({ preventScroll: true });
  }

  reveal(step) {
    for (const node of this.main.querySelectorAll(".dk-cell, .dk-parts > *")) {
      node.classList.toggle("dk-here", step.nodes.some((one) => node.contains(one)));
    }
    this.main.classList.toggle("dk-only-words", !step.hasThing);
  }

  arrive(step) {
    this.main.scrollTop = 0;
    document.title = [...new Set([step.section, this.title, "dicekit"])].filter(Boolean).join(" · ");
    this.narrator.arrive(step.nodes);
  }

  // A tablet's keyboard makes the window shorter, and the type must not jump as it comes.
  resize() {
    const isTyping = document.activeElement?.matches("input, textarea") && innerWidth === this.width;
    this.width = innerWidth;
    if (!isTyping) fit(this.main, this.step.nodes, { isArriving: true });
  }

  width = innerWidth;
}

// Under Voila, a page's widgets come one by one, so it may only later turn out to be a lesson.
export function startSteps(main) {
  if (!main || "dicekitSteps" in window || new URLSearchParams(location.search).get("view") === "all") return;
  if (isALesson(main)) {
    window.dicekitSteps = new Steps(main);
  } else if (!main.dataset.waitsForSteps) {
    main.dataset.waitsForSteps = "yes";
    new MutationObserver(() => startSteps(main)).observe(main, { subtree: true, childList: true });
  }
}

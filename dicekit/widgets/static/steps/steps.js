// A page with the code hidden shows one step at a time. The address holds the step, after its #.

import { guardTaps } from "../taps.js";
import { isALesson, isDone, stepsOf, within, wordsOf } from "./cut.js";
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
      back: () => this.go(this.before ?? this.step),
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
    this.shut(window.dicekitLimits ?? {});
  }

  // In a live class, the teacher may keep learners between two steps, or hold the ticket back.
  shut({ first, last, holdsTicket }) {
    const [from, to] = [first, last].map((id) => (id ? this.trail.indexOf(this.named(id)) : -1));
    for (const step of this.steps) {
      const at = this.trail.indexOf(step);
      const isTicket = step.nodes.some((node) => node.parentElement.matches(".dk-parts"));
      step.isShut = at < from || (to >= 0 && at > to) || Boolean(holdsTicket && isTicket);
      for (const node of step.nodes) node.inert = step.isShut;
    }
  }

  // The step itself, or else the nearest that is open.
  allowed(step) {
    const open = this.trail.filter((one) => !one.isShut);
    const earlier = open.filter((one) => this.trail.indexOf(one) < this.trail.indexOf(step));
    return step.isShut ? (earlier.at(-1) ?? open[0] ?? this.trail[0]) : step;
  }

  // A learner who comes back starts after the last thing that they did, unless that was the end.
  unfinished() {
    const marks = this.trail.map(isDone);
    const at = marks.lastIndexOf(true) + 1;
    return marks.slice(at).includes(false) ? this.trail[at] : this.trail[0];
  }

  named(id) {
    // An experiment's name leads to its rolls, or else to its class's results.
    const byName = [id, `${id}-rolls`, `${id}-class`].map((name) => this.steps.find((step) => step.id === name)).find(Boolean);
    return byName ?? this.steps.find((step) => step.anchor === id) ?? this.trail[Number(id) - 1];
  }

  go(step) {
    if (step.id !== this.step.id) history.pushState(null, "", `#${step.id}`);
    this.update({ takesFocus: true });
  }

  update({ takesFocus = false } = {}) {
    const before = this.step;
    this.read();
    if (!this.trail.length) return;
    const wanted = this.named(addressed()) ?? this.trail[0];
    const step = (this.step = this.allowed(wanted));
    if (step !== wanted) history.replaceState(null, "", `#${step.id}`);
    // A card that goes on to show something else, such as practice, names each scene.
    step.scene = within(step, "[data-scene]")[0]?.dataset.scene;
    const isArriving = step.id !== before?.id || step.scene !== before.scene || step.nodes.some((node, at) => node !== before.nodes[at]);
    this.seen.add(step.id);
    step.isDone = isDone(step) ?? true;
    const open = step.isByLink ? [] : this.trail.filter((one) => !one.isShut || one === step);
    const isPaced = window.dicekitLimits?.first || this.trail.some((one) => one.isShut);
    [this.before, this.after] = [step.isByLink ? this.trail[0] : open[open.indexOf(step) - 1], open[open.indexOf(step) + 1]];
    this.onward = step.isByLink || isPaced ? null : (this.trail.filter((one) => one.link).at(-1)?.link ?? this.main.querySelector("[data-map]"));
    this.reveal(step);
    this.frame.show({ title: this.title, step, trail: this.trail, hasBack: Boolean(this.before), hasNext: Boolean(this.after ?? this.onward), isPaced, isNarrated: this.narrator.isOn });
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

// Cutting a page into steps. A step is some words and then one thing to do.

const SHOWN = "img, svg, canvas, input, button, iframe, video, audio";
const PART = "[class*=dk-part-], .dk-card, .dk-table";
const OWN_NAME = /\bdk-part-(\S+)/;

export const idOf = (words) => words.trim().toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
export const wordsOf = (node) => node.textContent.replace("¶", "").trim(); // Jupyter ends a heading with ¶
export const within = (step, kind) => step.nodes.flatMap((node) => [...node.querySelectorAll(kind)]);

// Voila puts a script and a prompt in each cell too.
function contentOf(cell) {
  return cell.querySelector(".shown-code, .output, .jp-OutputArea, .jp-RenderedMarkdown") ?? new Text();
}

function kindOf(cell) {
  if (cell.querySelector(".dk-bar")) return "bar";
  if (!wordsOf(contentOf(cell)) && !cell.querySelector(SHOWN)) return "nothing";
  if (cell.dataset.kind === "code") return cell.querySelector(".dk-words") ? "words" : cell.querySelector(PART) ? "part" : "output";
  const isOnlyALink = wordsOf(contentOf(cell)) === cell.querySelector("a[href*='.ipynb'], a[href*='.html']")?.textContent.trim();
  return isOnlyALink ? "link" : "words";
}

function hasTag(cell, tag) {
  return cell.dataset.tags.split(" ").includes(tag);
}

function startsAStep(cell, kind, last) {
  if (!last || hasTag(cell, "new-step") || hasTag(cell, "by-link")) return true;
  if (hasTag(cell, "same-step") || kind === "link") return false;
  if (kind === "output" && last.kind === "output") return false; // such as a Roll button, and its scoresheet
  const isOnlyATitle = last.nodes.every((node) => wordsOf(contentOf(node)) === [...node.querySelectorAll("h1, h2")].map(wordsOf).join(""));
  return last.hasThing || (Boolean(cell.querySelector("h1, h2")) && !isOnlyATitle);
}

// Other pages, such as the teacher's or one of sliders and plots, may need to be seen whole.
export function isALesson(main) {
  const cells = [...main.querySelectorAll(".dk-cell")];
  const parts = cells.filter((cell) => kindOf(cell) === "part");
  return parts.length > 1 || cells.some((cell) => hasTag(cell, "new-step") || cell.querySelector(".dk-parts"));
}

// Each has its `nodes`, the `section` that it is in, and an `id` for its address.
export function stepsOf(main) {
  const steps = [];
  let [section, anchor] = ["", ""]; // An address comes from the English heading, in any language.
  for (const cell of main.querySelectorAll(".dk-cell")) {
    const kind = kindOf(cell);
    if (kind === "bar" || kind === "nothing") continue;
    const heading = cell.dataset.kind === "code" ? null : cell.querySelector("h2");
    if (heading) [section, anchor] = [wordsOf(heading), idOf(cell.dataset.section || wordsOf(heading))];
    if (startsAStep(cell, kind, steps.at(-1))) steps.push({ nodes: [], isByLink: hasTag(cell, "by-link") });
    const [first = cell, ...others] = cell.querySelectorAll(".dk-parts > *"); // a ticket's questions
    Object.assign(steps.at(-1), { section, sectionId: anchor, kind, hasThing: steps.at(-1).hasThing || kind === "part" || kind === "output" });
    steps.at(-1).nodes.push(first);
    if (kind === "link") steps.at(-1).link = cell.querySelector("a");
    if (heading) steps.at(-1).anchor = anchor;
    steps.push(...others.map((part) => ({ nodes: [part], section, sectionId: anchor, hasThing: true })));
  }
  return named(steps);
}

// A step is named after its part, so that a link still leads to it when others are added.
function named(steps) {
  const taken = new Map();
  for (const step of steps) {
    const classes = [...step.nodes, ...within(step, "[class*=dk-part-]")].map((node) => node.className).join(" ");
    const name = OWN_NAME.exec(classes)?.[1] ?? (step.sectionId || "start");
    taken.set(name, (taken.get(name) ?? 0) + 1);
    step.id = taken.get(name) > 1 ? `${name}-${taken.get(name)}` : name;
  }
  return steps;
}

// Whether what it asks has been done. A step that cannot tell gives null.
export function isDone(step) {
  const marks = within(step, "[data-done]");
  if (marks.length) return marks.every((mark) => mark.dataset.done === "true");
  return within(step, ".dk-table").length ? within(step, ".dk-won").length > 0 : null;
}

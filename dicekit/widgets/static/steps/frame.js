// What stays in place around the steps: the title and switches above, and the trail below.

import { escaped, tr } from "../words.js";

const icon = (path) => `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;
const HEADER = `
<a class="dk-to-map" aria-label="${escaped(tr("Map"))}">${icon("M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14")}<span>${escaped(tr("Map"))}</span></a>
<h1></h1>
<button class="dk-sound" role="switch" aria-label="${escaped(tr("Read aloud"))}">${icon("M3 9h4l6-5v16l-6-5H3zM16 9a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12")}<span>${escaped(tr("Read aloud"))}</span></button>
<button class="dk-menu" aria-expanded="false">${icon("M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c1-8 15-8 16 0")}<bdi></bdi></button>`;
const FOOTER = `
<button class="dk-back" aria-label="${escaped(tr("Back"))}">${icon("M20 12H5m7-7l-7 7 7 7")}<span>${escaped(tr("Back"))}</span></button>
<button class="dk-trail" aria-haspopup="dialog"></button>
<button class="dk-next" aria-label="${escaped(tr("Next"))}"><span>${escaped(tr("Next"))}</span>${icon("M4 12h15m-7-7l7 7-7 7")}</button>
<dialog class="dk-contents" aria-label="${escaped(tr("All the steps"))}"><ol></ol>
<div class="dk-row"><button class="dk-strong">${escaped(tr("Close"))}</button><a class="dk-file">${escaped(tr("Show the whole lesson"))}</a></div></dialog>`;
const SHIP = '<span class="dk-ship"><span class="dk-token dk-red dk-circle"></span></span>';

function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// Setting the same words again would be a change to the page, and each change is looked at.
function write(node, words) {
  if (node.textContent !== words) node.textContent = words;
}

function withView(view) {
  const address = new URL(location.href);
  address.searchParams.set("view", view);
  address.hash = "";
  return address.href;
}

export class Frame {
  // `on` has what to do for `back`, `next`, `sound` and `go`.
  constructor(main, on) {
    const header = element("header", { className: "dk dk-panel dk-header", innerHTML: HEADER });
    const footer = element("nav", { className: "dk dk-panel dk-way", innerHTML: FOOTER, ariaLabel: tr("Steps") });
    this.place = element("h2", { className: "dk dk-place-name", tabIndex: -1 });
    this.find = (kind) => [header, footer].map((part) => part.querySelector(kind)).find(Boolean);
    Object.assign(this, { main, on, footer });
    this.find(".dk-menu").after(...document.querySelectorAll(".dk-languages"));
    main.before(header);
    main.prepend(this.place);
    main.after(footer);
    this.find(".dk-back").onclick = on.back;
    this.find(".dk-next").onclick = on.next;
    this.find(".dk-sound").onclick = () => on.sound(this.find(".dk-sound"));
    this.find(".dk-menu").onclick = () => this.showMenu(!document.body.classList.contains("dk-menu-open"));
    this.find(".dk-trail").onclick = () => this.showContents();
    this.find(".dk-contents .dk-strong").onclick = () => this.find(".dk-contents").close();
    this.find(".dk-contents .dk-file").href = withView("all");
    addEventListener("keydown", ({ key }) => key === "Escape" && this.showMenu(false));
    addEventListener("click", ({ target }) => target.isConnected && !target.closest(".dk-bar, .dk-menu, .dk-presenter") && this.showMenu(false));
  }

  showMenu(isOpen) {
    if (!isOpen && document.activeElement?.closest(".dk-bar")) this.find(".dk-menu").focus();
    document.body.classList.toggle("dk-menu-open", isOpen);
    this.find(".dk-menu").ariaExpanded = String(isOpen);
  }

  // `trail` is the steps that Next goes through, each with `isDone`.
  show({ title, step, trail, hasBack, hasNext, isPaced, isNarrated }) {
    const [at, bar] = [trail.indexOf(step), this.main.querySelector(".dk-bar")];
    const count = at < 0 || trail.length < 2 ? "" : tr("Step {number} of {total}", { number: at + 1, total: trail.length });
    Object.assign(this, { step, trail });
    document.body.classList.toggle("dk-by-ear", Boolean(bar?.hasAttribute("data-by-ear")));
    document.body.classList.toggle("dk-no-trail", !count);
    write(this.find("h1"), title);
    write(this.place, [step.section, count].filter(Boolean).join(" · ") || title);
    write(this.find(".dk-menu bdi"), bar?.querySelector(".dk-learner b").textContent ?? "");
    this.find(".dk-menu").dataset.picture = bar?.querySelector("[data-picture]")?.dataset.picture ?? "";
    this.find(".dk-menu").hidden = !bar;
    this.find(".dk-to-map").hidden = !bar?.querySelector("[data-map]") || Boolean(window.dicekitLimits?.first);
    this.find(".dk-to-map").href = bar?.querySelector("[data-map]")?.href ?? "";
    this.find(".dk-sound").ariaChecked = String(isNarrated);
    this.find(".dk-back").ariaDisabled = String(!hasBack);
    this.find(".dk-next").ariaDisabled = String(!hasNext);
    const isWaiting = Boolean(isPaced && !hasNext);
    const way = isWaiting ? [tr("Wait"), tr("Wait here for your teacher")] : [tr("Next"), tr("Next")];
    write(this.find(".dk-next span"), way[0]);
    this.find(".dk-next").ariaLabel = way[1];
    this.find(".dk-next").classList.toggle("dk-waiting", isWaiting);
    this.find(".dk-contents .dk-file").style.display = isPaced ? "none" : "";
    this.find(".dk-next").classList.toggle("dk-lit", hasNext && step.isDone);
    this.find(".dk-trail").ariaLabel = tr("{place}. {done} done. Show all the steps", { place: count, done: trail.filter((one) => one.isDone).length });
    this.footer.hidden = !count && at === 0;
    this.showTrail();
  }

  showTrail() {
    const stops = this.trail.map((one, at) => {
      const looks = [one.isDone && "dk-passed", one.isShut && "dk-shut", at && one.section !== this.trail[at - 1].section && "dk-new-section"];
      return `<i class="${looks.filter(Boolean).join(" ")}">${one === this.step ? SHIP : ""}</i>`;
    });
    if (this.stops !== stops.join("")) this.find(".dk-trail").innerHTML = this.stops = stops.join("");
  }

  showContents() {
    const [dialog, rows] = [this.find(".dk-contents"), []];
    this.trail.forEach((step, at) => {
      if (!at || step.section !== this.trail[at - 1].section) rows.push(element("li", {}, element("b", {}, step.section || tr("Start"))));
      const onclick = () => (dialog.close(), this.on.go(step));
      const ariaLabel = step.isDone ? tr("Step {number}, done", { number: at + 1 }) : tr("Step {number}", { number: at + 1 });
      const button = element("button", { onclick, ariaLabel, disabled: step.isShut, className: step.isDone ? "dk-passed" : "", autofocus: step === this.step }, at + 1);
      if (step === this.step) button.ariaCurrent = "step";
      rows.at(-1).append(button);
    });
    dialog.querySelector("ol").replaceChildren(...rows);
    dialog.showModal();
  }
}

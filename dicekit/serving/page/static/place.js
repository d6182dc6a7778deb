// Where the learner is on the page, for when its widgets have to be drawn anew.

const TYPED = "textarea, input:not([type=radio], [type=checkbox], [type=file], [type=hidden])";
const CONTROLS = "button, input, textarea, select, a";
const CARRIED = "typed before a change of language";
const outputs = () => [...document.querySelectorAll(".output")];

// Enough to find the same thing among the new widgets: it is the nth such in its cell.
function addressOf(node, kind) {
  const output = node?.closest(".output");
  return output && { cell: outputs().indexOf(output), place: [...output.querySelectorAll(kind)].indexOf(node), name: node.name, act: node.dataset.act };
}

function found(address, kind) {
  const twin = address && outputs()[address.cell]?.querySelectorAll(kind)[address.place];
  return twin && twin.name === address.name && twin.dataset.act === address.act ? twin : null;
}

function unsent(main) {
  const changed = [...main.querySelectorAll(TYPED)].filter((field) => field.value !== field.defaultValue);
  return changed.map((field) => [addressOf(field, TYPED), field.value]);
}

function typeAgain(typed) {
  for (const [address, value] of typed) Object.assign(found(address, TYPED) ?? {}, { value });
}

// Returns a function that puts back the scroll, the focus and what was typed but not yet sent.
export function keepPlace(main, focused) {
  const [top, inner, focus, typed] = [scrollY, main.scrollTop, addressOf(focused, CONTROLS), unsent(main)];
  main.style.minHeight = `${main.offsetHeight}px`;
  return () => {
    main.style.minHeight = "";
    typeAgain(typed);
    found(focus, CONTROLS)?.focus({ preventScroll: true });
    scrollTo(0, top);
    main.scrollTop = inner;
  };
}

// A change of language loads the page again. Returns a function that types it all in once more.
export function carryTyping(main) {
  try {
    const carried = JSON.parse(sessionStorage.getItem(CARRIED) ?? "[]");
    addEventListener("dicekit:language", () => main.hasAttribute("aria-busy") || sessionStorage.setItem(CARRIED, JSON.stringify(unsent(main))));
    return () => (typeAgain(carried.splice(0)), sessionStorage.removeItem(CARRIED));
  } catch {
    return () => {}; // This browser keeps nothing.
  }
}

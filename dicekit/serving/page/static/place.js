// Where the learner is on the page, for when its widgets have to be drawn anew.

const TYPED = "textarea, input:not([type=radio], [type=checkbox], [type=file], [type=hidden])";
const CONTROLS = "button, input, textarea, select, a";

// Returns a function that finds the same thing among the new widgets: the nth such in its cell.
function addressOf(node, kind) {
  const output = node?.closest(".output");
  const place = output && [...output.querySelectorAll(kind)].indexOf(node);
  return () => {
    const twin = output?.querySelectorAll(kind)[place];
    return twin?.name === node?.name && twin?.dataset.act === node?.dataset.act ? twin : null;
  };
}

// Returns a function that puts back the scroll, the focus and what was typed but not yet sent.
export function keepPlace(main, focused) {
  const [top, inner] = [scrollY, main.scrollTop];
  const focus = addressOf(focused, CONTROLS);
  const typed = [...main.querySelectorAll(TYPED)]
    .filter((field) => field.value !== field.defaultValue)
    .map((field) => [addressOf(field, TYPED), field.value]);
  main.style.minHeight = `${main.offsetHeight}px`;
  return () => {
    main.style.minHeight = "";
    for (const [find, value] of typed) if (find()) find().value = value;
    focus()?.focus({ preventScroll: true });
    scrollTo(0, top);
    main.scrollTop = inner;
  };
}

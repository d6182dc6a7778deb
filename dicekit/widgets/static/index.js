// The browser's half of every dicekit widget. A widget names the parts that it needs.

import { mountBoard } from "./board.js";
import { startKeeper } from "./learning/keeper.js";
import { mountPanel } from "./panel.js";
import { mountPoll } from "./poll.js";
import { mountSetLink } from "./practice/set_link.js";
import { mountPresenter } from "./present.js";
import { mountSpeech } from "./speech.js";
import { mountTeacher } from "./teacher/page.js";
import { mountTerms } from "./terms.js";
import { mountTyping } from "./typing.js";

const MOUNTS = {
  board: mountBoard,
  panel: mountPanel,
  poll: mountPoll,
  present: mountPresenter,
  set_link: mountSetLink,
  speech: mountSpeech,
  teacher: mountTeacher,
  terms: mountTerms,
  typing: mountTyping,
};

// Returns what tidies up after it, if anything needs to.
export function initialize({ model }) {
  if (model.get("_scripts").includes("keeper")) return startKeeper({ model });
}

// The view lasts until `signal` is aborted.
export function render({ model, el, signal }) {
  for (const name of model.get("_scripts")) MOUNTS[name]?.({ model, el, signal });
}

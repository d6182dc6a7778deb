// The widgets, with what they need besides under Jupyter's widget manager.

import * as widgets from "../index.js";
import { startSteps } from "../steps/steps.js";
import { mountGone } from "./gone.js";
import { reconnectIfLate } from "./late.js";
import { mountLinks } from "./links.js";

export function initialize({ model }) {
  reconnectIfLate(model);
  return widgets.initialize({ model });
}

export function render(view) {
  for (const mount of [widgets.render, mountGone, mountLinks]) mount(view);
  startSteps(document.querySelector("#rendered_cells")); // Only Voila has this.
}

// A link to homework has the set's code in its address, which only the page can read.

import { tellKernel } from "../send.js";

export function mountSetLink({ model }) {
  const link = new URLSearchParams(location.search).get("set");
  if (link) tellKernel(model, { link });
}

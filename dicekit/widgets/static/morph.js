// Makes a node's children match new ones, keeping every node that can stay.
// A node whose data-key differs is replaced, which is how an animation is started anew.

function isSameNode(old, fresh) {
  return old.nodeName === fresh.nodeName && old.dataset?.key === fresh.dataset?.key;
}

function morphChildren(parent, freshParent) {
  const fresh = [...freshParent.childNodes];
  let old = parent.firstChild;
  for (const [place, node] of fresh.entries()) {
    // Moving a node drops its focus, so old nodes with no later use go and the rest stay put.
    while (old && !isSameNode(old, node) && !isWanted(old, fresh, place)) old = afterRemoving(old);
    if (old && isSameNode(old, node)) {
      morphNode(old, node);
      old = old.nextSibling;
    } else {
      parent.insertBefore(node, old);
    }
  }
  // The Present switch stays, since the page itself added it.
  while (old && !old.classList?.contains("dk-presenter")) old = afterRemoving(old);
}

function afterRemoving(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function isWanted(old, fresh, from) {
  return old instanceof Element && fresh.some((node, at) => at > from && isSameNode(old, node));
}

function morphNode(old, fresh) {
  if (!(old instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  // An open dialog has been placed by the page, and stays as it is until its key changes.
  if (old.isEqualNode(fresh) || old.matches("dialog[open]")) return;
  if (old.matches("input")) morphField(old, fresh);
  for (const { name } of [...old.attributes]) {
    // Whether a <details> is open is the reader's business.
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  // Once a list has been picked from, its `selected` attributes no longer move it.
  const chosen = fresh.matches("select[data-act]") ? fresh.value : null;
  morphChildren(old, fresh);
  if (chosen !== null) old.value = chosen;
}

// What the learner typed stands, unless the kernel has changed its mind about the field.
function morphField(old, fresh) {
  if (old.defaultChecked !== fresh.defaultChecked) old.checked = fresh.defaultChecked;
  const isBeingTyped = old === document.activeElement;
  if (old.defaultValue !== fresh.defaultValue && !isBeingTyped) old.value = fresh.defaultValue;
}

// Radio buttons of one name are one group across the whole page, so each view has its own names.
function nameRadios(fresh, parent) {
  for (const radio of fresh.querySelectorAll("[type=radio]")) {
    radio.dataset.name = radio.name;
    radio.name += ` ${(parent.dataset.view ??= Math.random())}`;
  }
}

export function morph(parent, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  nameRadios(template.content, parent);
  morphChildren(parent, template.content);
}

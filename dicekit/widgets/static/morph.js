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
    while (old && !isSameNode(old, node) && !isWanted(old, fresh, place)) {
      const gone = old;
      old = old.nextSibling;
      gone.remove();
    }
    if (old && isSameNode(old, node)) {
      morphNode(old, node);
      old = old.nextSibling;
    } else {
      parent.insertBefore(node, old);
    }
  }
  while (old && !old.classList?.contains("dk-presenter")) { // which the page itself added
    const gone = old;
    old = old.nextSibling;
    gone.remove();
  }
}

function isWanted(old, fresh, from) {
  return old instanceof Element && fresh.some((node, at) => at > from && isSameNode(old, node));
}

function morphNode(old, fresh) {
  if (!(old instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.isEqualNode(fresh)) return;
  if (old.matches("input")) morphField(old, fresh);
  for (const { name } of [...old.attributes]) {
    // Whether a <details> is open is the reader's business.
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, fresh);
}

// What the learner typed stands, unless the kernel has changed its mind about the field.
function morphField(old, fresh) {
  if (old.defaultChecked !== fresh.defaultChecked) old.checked = fresh.defaultChecked;
  const isBeingTyped = old === document.activeElement;
  if (old.defaultValue !== fresh.defaultValue && !isBeingTyped) old.value = fresh.defaultValue;
}

export function morph(parent, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(parent, template.content);
}

// Makes an element like another, changing only what differs, so that focus and scrolling stay.

// The browser owns these: what is open, and where the player is.
const LOCAL_ATTRIBUTES = ["open", "hidden", "aria-current", "data-mode", "tabindex"];

// A control is never turned into one that does something else.
const identity = (node) =>
  node.attributes
    ? node.nodeName + (node.id || node.dataset.go || node.dataset.tap || node.href || "")
    : node.nodeName;

export function morph(old, fresh) {
  if (!old.attributes) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  } else if (!old.isEqualNode(fresh) && !old.hasAttribute("data-keep")) {
    copyAttributes(old, fresh);
    morphChildren(old, fresh);
  }
}

function copyAttributes(old, fresh) {
  const isLocal = (name) => LOCAL_ATTRIBUTES.includes(name);
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !isLocal(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !isLocal(name)) old.setAttribute(name, value);
  }
}

export function morphChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  const left = [...old.childNodes];
  const matches = wanted.map((node) => {
    const index = left.findIndex((candidate) => identity(candidate) === identity(node));
    return index < 0 ? null : left.splice(index, 1)[0];
  });
  left.forEach((node) => node.remove());
  wanted.forEach((node, index) => {
    const placed = matches[index] ?? node;
    // Moving what has the focus would take it away, so the others go round that.
    while (placed.contains(document.activeElement) && old.childNodes[index] !== placed)
      placed.after(old.childNodes[index]);
    if (old.childNodes[index] !== placed) old.insertBefore(placed, old.childNodes[index] ?? null);
    if (matches[index]) morph(placed, node);
  });
}

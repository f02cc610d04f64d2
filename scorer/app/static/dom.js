// Small helpers, and the texts that Python has worded for the script.

export const byId = (id) => document.getElementById(id);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const text = (name) => byId("texts").dataset[name];

// Modules tell each other of "screen", "moved" and "queue", and so need not import each other.
export const announce = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
export const on = (name, listener) => document.addEventListener(name, listener);

// A write that changes nothing would still cost a phone its layout.
export function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

export function setText(element, value) {
  if (element.textContent !== String(value)) element.textContent = value;
}

export function create(name, properties) {
  return Object.assign(document.createElement(name), properties);
}

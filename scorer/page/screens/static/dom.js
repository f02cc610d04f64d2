// Small helpers, and the texts that Python has worded for the script.

/** @typedef {HTMLElement & Partial<HTMLInputElement & HTMLDetailsElement & HTMLTemplateElement>} Control Any element of the page. */
/** @typedef {{ querySelector: Function, querySelectorAll: Function }} Parent */

/** @type {(id: string) => Control} */
export const byId = (id) => document.getElementById(id);
/** @type {(selector: string, within?: Parent) => Control} */
export const one = (selector, within = document) => within.querySelector(selector);
/** @type {(selector: string, within?: Parent) => Control[]} */
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
/** @type {(element: Element, selector: string) => Control} */
export const closest = (element, selector) => element.closest(selector);
export const focused = () => /** @type {Control} */ (document.activeElement);

// How the browser came to this page: "navigate", "reload" or "back_forward".
export const loadKind = () =>
  /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0])?.type;

let texts;
/** @param {string} name */
export const text = (name) => (texts ??= JSON.parse(byId("texts").textContent))[name];

/**
 * Modules tell each other of these events, and so need not import each other.
 * @typedef {object} Announcements
 * @property {{ arrival?: string, place?: string, isOtherGame?: boolean, isOtherKind?: boolean }} screen
 * @property {{ opener: Control, isFromAddress: boolean }} moved
 * @property {string} notice
 * @property {{ isDoubleTap: boolean }} heldOff
 * @property {undefined} redraw
 * @property {undefined} queue
 * @property {undefined} interrupted
 */
/** @typedef {{ [K in keyof Announcements]: CustomEvent<Announcements[K]> } & DocumentEventMap} Events */

/** @type {<K extends keyof Announcements>(name: K, detail?: Announcements[K]) => boolean} */
export const announce = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
/** @type {<K extends keyof Events>(name: K, listener: (event: Events[K] & { target: Control }) => void) => void} */
export const on = (name, listener) => document.addEventListener(name, listener);

/**
 * Sets or, for null, removes it. A write that changes nothing would still cost a phone its layout.
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | null} value
 */
export function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** @type {(element: Element, value: string | number) => void} */
export function setText(element, value) {
  if (element.textContent !== String(value)) element.textContent = String(value);
}

/** @type {<K extends keyof HTMLElementTagNameMap>(name: K, properties: Partial<HTMLElementTagNameMap[K]>) => HTMLElementTagNameMap[K]} */
export function create(name, properties) {
  return Object.assign(document.createElement(name), properties);
}

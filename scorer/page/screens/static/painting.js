// A grid that is painted with a brush: by a tap, by a drag, or with the arrow keys and Enter.

import { inWords } from "./controls.js";
import { all, closest, on, one, setAttribute } from "./dom.js";
import { showValue } from "./pending.js";
import { here } from "./place.js";
import { change, isLeaving, queue } from "./sending.js";
import { current } from "./screen.js";

const STEP = 8; // pixels between the points of a drag that are looked at, so that no cell is skipped
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

let brush = new URLSearchParams(location.search).get("brush");
let stroke = null;

export function pickBrush(button) {
  brush = button.dataset.brush;
  showBrush();
}

function showBrush() {
  const buttons = all("[data-brush]");
  if (!buttons.some((button) => button.dataset.brush === brush)) brush = buttons[0]?.dataset.brush;
  for (const each of buttons) setAttribute(each, "aria-pressed", each.dataset.brush === brush);
}

function begin(grid) {
  stroke = here.isGone || isLeaving() ? null : { grid, cells: new Set(), seen: current.version };
}

function paint(cell) {
  if (!cell?.dataset.space || !stroke.grid.contains(cell)) return;
  stroke.cells.add(cell);
  if (!queue.trouble) showValue(cell, brush);
}

// A whole stroke is one change, and is undone as one.
function end() {
  const cells = [...(stroke?.cells ?? [])];
  if (cells.length) {
    const { grid, seen } = stroke;
    const name = one(`[data-brush="${brush}"]`).textContent.trim();
    const spaces = cells.map((cell) => Number(cell.dataset.space));
    change({
      tap: { ...JSON.parse(grid.dataset.tap), spaces, sign: brush },
      label: inWords(cells.map((cell) => cell.dataset.about).join("; "), name),
      parts: cells.map((cell) => cell.dataset.part),
      value: brush,
      seen,
    });
  }
  stroke = null;
}

function paintUpTo({ clientX: x, clientY: y }) {
  const from = stroke.point ?? { x, y };
  const steps = Math.max(1, Math.ceil(Math.hypot(x - from.x, y - from.y) / STEP));
  for (let step = 1; step <= steps; step++) {
    const along = (start, stop) => start + ((stop - start) * step) / steps;
    paint(document.elementFromPoint(along(from.x, x), along(from.y, y)));
  }
  stroke.point = { x, y };
}

// A pointer has painted before its click comes, so this is for keys and screen readers.
export function paintOne(cell, event) {
  if (event.detail) return;
  begin(closest(cell, "[data-grid]"));
  if (stroke) paint(cell);
  end();
}

on("pointerdown", (event) => {
  const grid = closest(event.target, "[data-grid]");
  if (!grid || event.button || stroke) return;
  begin(grid);
  if (!stroke) return;
  stroke.pointer = event.pointerId;
  paintUpTo(event);
});
on("pointermove", (event) => event.pointerId === stroke?.pointer && paintUpTo(event));
on("pointerup", (event) => event.pointerId === stroke?.pointer && end());
on("pointercancel", (event) => event.pointerId === stroke?.pointer && end());

on("keydown", (event) => {
  const grid = closest(event.target, "[data-grid]");
  if (!grid || !ARROWS[event.key]) return;
  event.preventDefault();
  const [down, right] = ARROWS[event.key];
  const size = Number(grid.dataset.grid);
  const start = Number(event.target.dataset.space);
  for (const steps of [1, 2]) {
    // past a cell that cannot be painted
    const row = Math.floor(start / size) + down * steps;
    const column = (start % size) + right * steps;
    const next = column >= 0 && column < size && one(`[data-space="${row * size + column}"]`, grid);
    if (next) {
      [event.target.tabIndex, next.tabIndex] = [-1, 0];
      return next.focus();
    }
  }
});

// Or Chromium takes a quick drag for a fling, and the next tap for the end of it.
const preventGesture = (event) => event.preventDefault();

// Another player's board starts with the first brush.
on("moved", ({ detail }) => {
  if (detail.isFromAddress || !brush) return;
  brush = null;
  showBrush();
});
on("screen", ({ detail }) => {
  for (const grid of all("[data-grid]")) grid.addEventListener("touchmove", preventGesture);
  if (detail.arrival && detail.arrival !== "load") brush = null;
  showBrush();
});

// Game files in and out.

import { addressQuery } from "./address.js";
import { byId, create, on, text } from "./dom.js";
import { say } from "./notices.js";
import { refresh, visit } from "./sending.js";
import { download, upload } from "./transport.js";

export async function followDownload(link) {
  const { refusal } = await download(link.getAttribute("href"));
  if (refusal) say(refusal);
  refresh();
}

let lines = []; // what came of the last files, until the next screen can show it

export const chooseFiles = () => byId("open-files").click();

async function inBase64(file) {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  await new Promise((resolve, reject) =>
    Object.assign(reader, { onload: resolve, onerror: reject }),
  );
  return { name: file.name, data: String(reader.result).split("base64,")[1] ?? "" };
}

// They go together, since an exact copy among them shows that another is a game of its own.
async function open(files) {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size > text("largestUpload")) return { refusal: text("tooLarge") };
  try {
    return await upload(await Promise.all(files.map(inBase64)));
  } catch {
    return { refusal: text("notTaken") };
  }
}

export function openPasted() {
  const field = byId("pasted");
  if (field.value.trim()) openAndTell([new File([field.value], text("pasted"))]);
}

on("keydown", ({ key, target }) => key === "Enter" && target === byId("pasted") && openPasted());
on("change", ({ target }) => {
  if (target !== byId("open-files") || !target.files.length) return;
  openAndTell([...target.files]);
  target.value = "";
});

async function openAndTell(files) {
  byId("opened").replaceChildren(create("li", { textContent: text("opening") }));
  const answer = await open(files);
  if (!answer.lines) {
    const line = `${files.map((file) => file.name).join(", ")}: ${answer.refusal}`;
    return byId("opened").replaceChildren(create("li", { textContent: line }));
  }
  lines = answer.lines;
  // The screen is made afresh, so that a club's new members show among the players.
  visit(answer.waiting ? "incoming=" : addressQuery(), answer.waiting ? "link" : "history");
}

on("screen", ({ detail: { arrival } }) => {
  if (!arrival || !lines.length) return;
  const list = byId("opened");
  list?.replaceChildren(...lines.map((line) => create("li", { textContent: line })));
  requestAnimationFrame(() => list?.scrollIntoView({ block: "nearest" }));
  lines = [];
});

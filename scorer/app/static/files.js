// Game files in and out.

import { all, byId, create, on, text } from "./dom.js";
import { say } from "./notices.js";
import { refresh } from "./queue.js";
import { download, upload } from "./transport.js";

export async function followDownload(link) {
  const { refusal } = await download(link.getAttribute("href"));
  if (refusal) say(refusal);
  refresh();
}

async function open(file, input) {
  if (file.size > Number(input.dataset.largest)) return [`${file.name}: ${input.dataset.tooLarge}`];
  const { lines, refusal } = await upload(file).catch(() => ({ refusal: text("notTaken") }));
  return lines ?? [`${file.name}: ${refusal}`];
}

export const chooseFiles = () => byId("open-files").click();

on("change", async ({ target }) => {
  if (target !== byId("open-files")) return;
  const [files, list] = [[...target.files], byId("opened")];
  target.value = "";
  all("li", list).forEach((line) => line.remove());
  for (const file of files) {
    list.append(...(await open(file, target)).map((line) => create("li", { textContent: line })));
  }
  refresh();
});

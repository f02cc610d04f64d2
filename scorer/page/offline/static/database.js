// The games, in IndexedDB. Each site under one host has its own.

export const NAME = `scorer ${new URL("..", import.meta.url).pathname}`;

let opened = null;

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function transaction(mode) {
  if (!opened) {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("files", { keyPath: "name" });
      request.result.createObjectStore("state");
    };
    opened = await resultOf(request);
  }
  try {
    return opened.transaction(["files", "state"], mode, { durability: "strict" });
  } catch (error) {
    opened = null; // Safari closes it behind a page that is out of sight
    throw error;
  }
}

// Changes with every write, by any tab.
export async function revision() {
  const reading = await transaction("readonly").catch(() => transaction("readonly"));
  return (await resultOf(reading.objectStore("state").get("revision"))) ?? "";
}

export async function readAll() {
  return resultOf((await transaction("readonly")).objectStore("files").getAll());
}

// All or nothing. A record with no data removes its file. Gives the new revision once committed.
export async function write(records) {
  const writing = await transaction("readwrite");
  const files = writing.objectStore("files");
  const next = crypto.randomUUID();
  for (const record of records) {
    if ("data" in record) files.put(record);
    else files.delete(record.name);
  }
  writing.objectStore("state").put(next, "revision");
  return new Promise((resolve, reject) => {
    writing.oncomplete = () => resolve(next);
    writing.onabort = () => reject(writing.error);
  });
}

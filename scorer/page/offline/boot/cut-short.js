/* global NOTICES, language */
/* exported markPageWhole */
// Says so if index.html itself is cut or stalls. A browser may then stop at any tag, even before
// the last one that it has, so this comes first and needs nothing of the rest.

const PAGE_PATIENCE = 8000; // milliseconds
const noticeTimer = setTimeout(showNotice, PAGE_PATIENCE);
const notice = document.createElement("div");

function showNotice() {
  const create = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const { cutShort, again } = NOTICES[language];
  if (!document.body) writeBody();
  notice.append(
    create("p", { textContent: cutShort }),
    create("button", { textContent: again, className: "again", onclick: loadAfresh }),
  );
  document.body.append(notice);
  addEventListener("online", loadAfresh);
}

// Chromium paints nothing until its parser has met a body. One that a script adds does not count.
function writeBody() {
  const { head } = document;
  document.open();
  document.write('<!DOCTYPE html><body class="starting">');
  document.close();
  document.head.replaceWith(head);
}

function loadAfresh() {
  stop(); // or the reload would wait for the download that has stalled
  location.reload();
}

function markPageWhole() {
  clearTimeout(noticeTimer);
  removeEventListener("online", loadAfresh);
  notice.remove();
}

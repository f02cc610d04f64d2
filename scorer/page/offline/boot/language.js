/* global NOTICES */
/* exported language */
// Chooses the language for what is said before Python runs.

function wantedLanguages() {
  const key = "scorer language";
  const asked = new URLSearchParams(location.search).get("lang");
  try {
    if (asked) localStorage.setItem(key, asked);
    return [localStorage.getItem(key) ?? "", ...navigator.languages];
  } catch {
    return [asked ?? "", ...navigator.languages];
  }
}

const languages = wantedLanguages();
const language = languages.map((code) => code.slice(0, 2)).find((code) => code in NOTICES) ?? "en";

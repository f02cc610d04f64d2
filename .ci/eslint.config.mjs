// The scripts must run on iOS 15.4, which has all of ECMAScript 2021.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2021, sourceType: "module", globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["**/boot/{cut-short,download,language}.js"], languageOptions: { sourceType: "script" } },
  { files: ["**/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["**/*.mjs"], languageOptions: { ecmaVersion: 2022 } }, // for Node
];

// Paths are from the top of the project, where .ci/check-scripts runs ESLint.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["web/**"],
    ignores: ["web/worker.js", "web/service-worker.js"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["web/worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["web/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  {
    // The tests run in Node.js, and hand functions to the page.
    files: ["tests/web/**"],
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser, fairgrid: "readonly" } },
  },
];

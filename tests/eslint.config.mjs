import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/test-results/"] },
  js.configs.recommended,
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script", globals: { ...globals.browser, ...globals.serviceworker } }, rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] } },
  { files: ["tests/**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser, lab: "readonly", frame: "readonly", file: "readonly" } } },
];

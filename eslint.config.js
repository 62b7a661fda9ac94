import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".tools", "dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["web/boot.js", "web/start/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/*worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["scripts/**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/**", "benches/**", "docs/**", "*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: [".venv/", "site/", "themes/*/templates/", "themes/*/static/js/", "tests/compatibility/"] },
  js.configs.recommended,
  ...typescript.configs.strict,
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
];

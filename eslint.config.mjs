import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "site/", "themes/*/templates/"] },
  js.configs.recommended,
  {
    files: ["themes/**/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, setpress: "readonly" } },
    rules: { eqeqeq: "error", "no-implicit-globals": "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["page/**"], languageOptions: { globals: globals.browser } },
  // Parts of these run in the browser, and the rest in Node.
  {
    files: ["tests/**", "tools/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];

// Paths are from the top of the repository, where `npm run lint` runs ESLint.

import js from "@eslint/js";

export default [
  { ignores: ["book/theme/bundle.js"] },
  js.configs.recommended,
  // tsc finds undefined names, and knows which script defines what.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    // Modules do not load from file://, so the book's scripts share one scope.
    files: ["book/theme/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
];

// Run from the top of the repository, as `npm run check` does, so that it covers all JavaScript.

import js from "@eslint/js";
import globals from "globals";

const PAGE = "crates/web/page/**";

export default [
  { ignores: ["**/target/", "data/", "reports/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] } },
  // The tests hand functions to the browser, so they see its names as well as node's.
  { ignores: [PAGE], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: [`${PAGE}/*.js`],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-console": "error",
      // French sets a no-break space before some punctuation.
      "no-irregular-whitespace": ["error", { skipTemplates: true }],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text must stay text.",
        })),
      ],
    },
  },
];

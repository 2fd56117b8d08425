import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "Identifier[name=/^(innerHTML|outerHTML|dangerouslySetInnerHTML)$/]",
          message: "Users' text stays text: build nodes, not markup.",
        },
      ],
    },
  },
  { files: ["**/*.test.js"], languageOptions: { globals: globals.node } },
];

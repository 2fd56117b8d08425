import js from "@eslint/js";
import globals from "globals";
import { folders } from "./folders.config.js";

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
  {
    ignores: ["**/*.test.js", "*.config.js"],
    plugins: { folders },
    rules: { "folders/import-order": "error", "folders/no-game-names": "error" },
  },
  { files: ["**/*.test.js", "*.config.js"], languageOptions: { globals: globals.node } },
];

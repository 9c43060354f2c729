import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

const readonly = (...names) => Object.fromEntries(names.map((name) => [name, "readonly"]));
const foundry = readonly(..."CONST ChatMessage Folder Hooks Macro Roll foundry game ui".split(" "));

export default defineConfig(
  globalIgnores(["**/vendor/", ".venv*/", "dist/"]),
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["clients/js-shim/sigil_shim/core/**"],
    languageOptions: { globals: globals["shared-node-browser"] },
  },
  {
    files: ["clients/overlay/**", "clients/js-shim/sigil_shim/{foundry,roll20}/**", "tests/**"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["clients/js-shim/sigil_shim/foundry/**", "tests/shim/foundry/**"],
    languageOptions: { globals: foundry },
  },
  {
    files: ["clients/js-shim/sigil_shim/roll20/**"],
    languageOptions: { globals: readonly("chrome") },
  },
  {
    files: ["*.js", "clients/*/*.js", "bench/**", "docs/**", "tests/**"],
    languageOptions: { globals: globals.node },
  },
);

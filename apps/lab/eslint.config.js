import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

// A report's scripts are put one after the other, and share these.
const shared = {
  readBoards: "readonly",
  drawBoard: "readonly",
  drawSide: "readonly",
  shape: "readonly",
  drawValueGraph: "readonly",
  turningPly: "readonly",
  describeValues: "readonly",
  picture: "readonly",
};

export default [
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["apps/lab/page/**/*.{ts,tsx}"] })),
  { files: ["apps/lab/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["harness/**/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, ...shared } },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }], "no-unused-vars": ["error", { vars: "local" }] },
  },
];

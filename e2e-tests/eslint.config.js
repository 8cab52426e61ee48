import js from "@eslint/js";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Users' text must stay text.",
}));

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-restricted-properties": ["error", ...markupSinks],
      // The type checker knows the browser's globals.
      "no-undef": "off",
      "prefer-const": "error",
    },
  },
];

import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const DECLARING_IN_PAIRS = {
  selector: "VariableDeclarator[id.type='ArrayPattern'][init.type='ArrayExpression'][init.elements.length>1]",
  message: "Declare each of these on its own line.",
};
const CONDITION_FOR_EFFECT = {
  selector: "CallExpression[callee.property.name='addEventListener'] > ArrowFunctionExpression > LogicalExpression",
  message: "Write an `if`.",
};

export default [
  js.configs.recommended,
  ...typescript.configs.strict,
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  {
    rules: {
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      "no-cond-assign": ["error", "always"],
      "no-multi-assign": "error",
      "no-nested-ternary": "error",
      "no-restricted-syntax": ["error", DECLARING_IN_PAIRS, CONDITION_FOR_EFFECT],
      "no-return-assign": ["error", "always"],
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];

import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores([".next", "dist", "lib/db/generated", "next-env.d.ts", "playwright-report", "test-results"]),
  js.configs.recommended,
  {
    files: ["**/*.{js,mjs}"],
    languageOptions: { globals: { console: "readonly", process: "readonly", URL: "readonly" } },
  },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: { project: "tsconfig.eslint.json", tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-deprecated": "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ["{app,components}/**/*.{ts,tsx}"],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    files: ["{app,components}/**/*.{ts,tsx}"],
    ignores: ["components/ui/use-address-state.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        { name: "nuqs", importNames: ["useQueryState", "useQueryStates"], message: "Use useAddressState." },
      ],
    },
  },
  {
    // Tests need no annotations, and read the API's answers as untyped JSON, as a script would.
    files: ["**/*.{test,spec}.{ts,tsx}", "e2e/**/*.ts"],
    rules: Object.fromEntries(
      [
        "explicit-function-return-type",
        "no-explicit-any",
        ...["argument", "assignment", "call", "member-access", "return"].map((use) => `no-unsafe-${use}`),
      ].map((rule) => [`@typescript-eslint/${rule}`, "off"]),
    ),
  },
  {
    // These give oRPC's builder, whose type only inference can spell.
    files: ["lib/operations/operation.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
);

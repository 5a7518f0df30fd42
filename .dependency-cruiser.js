/** The folders of lib. Each may import from its own row, without cycles, and from the rows above. */
const ROWS = [
  ["base"],
  ["schedule", "db", "network", "web"],
  ["policy", "settings", "secrets", "alerts", "audit"],
  [
    "accounts",
    "models",
    "workers",
    "plugins",
    "projects",
    "conversations",
    "skills",
    "agents",
    "approvals",
    "channels",
    "configuration",
  ],
  ["usage", "jobs", "checks", "watches", "delivery", "agent"],
  ["tools"],
  ["runs", "chat", "importers"],
  ["calendar", "templates", "dry-runs"],
  ["scheduler", "bots", "backup", "status"],
  ["operations"],
  ["surfaces"],
  ["runtime"],
];

const inLib = (folders) => `^lib/(${folders.join("|")})/`;

const rules = [
  ...ROWS.map((row, index) => ({
    name: "lib-imports-only-rows-above",
    from: { path: inLib(row) },
    to: { path: "^lib/", pathNot: inLib(ROWS.slice(0, index + 1).flat()) },
  })),
  {
    name: "every-lib-folder-has-a-row",
    from: {},
    to: { path: "^lib/", pathNot: inLib(ROWS.flat()) },
  },
  {
    name: "no-cycles-between-lib-folders",
    scope: "folder",
    from: { path: "^lib/[^/]+$" },
    to: { path: "^lib/[^/]+$", circular: true },
  },
  {
    name: "no-cycles",
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
  },
  {
    name: "lib-imports-none-of-its-users",
    from: { path: "^lib/" },
    to: { path: "^(app|cli|components|e2e|scripts|worker)/" },
  },
  {
    name: "lib-runs-without-next-or-react",
    from: { path: "^(lib|worker)/" },
    to: { path: "^(|node_modules/|node_modules/@types/)(next|react|react-dom|server-only)(/|$)" },
  },
  {
    name: "prisma-is-loaded-in-one-place",
    from: { path: "^(app|cli|components|lib|worker)/", pathNot: "^lib/db/prisma\\.ts$" },
    to: { path: "@prisma/", dependencyTypesNot: ["type-only"] },
  },
  {
    name: "components-import-only-browser-code",
    from: { path: "^components/" },
    to: {
      path: "^lib/",
      pathNot: ["^lib/(schedule|templates)/", "^lib/base/problem\\.ts$", "/(limits|definitions)\\.ts$"],
      dependencyTypesNot: ["type-only"],
    },
  },
];

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: {
    exclude: { path: ["\\.test\\.tsx?$", "^lib/db/generated/"] },
    doNotFollow: { path: "node_modules" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default"],
    },
  },
};

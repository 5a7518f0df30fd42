import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL(".", import.meta.url));

const securityHeaders = [
  { key: "Permissions-Policy", value: "camera=(), microphone=(), geolocation=()" },
  // The set-up link carries a secret in its address.
  { key: "Referrer-Policy", value: "same-origin" },
  { key: "X-Content-Type-Options", value: "nosniff" },
  { key: "X-Frame-Options", value: "DENY" },
];

/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  // Else `next dev` writes files of its own into the project.
  agentRules: false,
  // Turbopack reaches a package that it leaves external through a symlink, and `npm pack` drops symlinks.
  transpilePackages: ["pg", "graphile-worker", "pino", "thread-stream"],
  outputFileTracingRoot: root,
  turbopack: {
    root,
    // Only pino's transports use it. Belfry has none, and the package cannot be bundled.
    resolveAlias: { "thread-stream": "./scripts/left-out.js" },
  },
  // `npm test` checks types; a first `npm start` should not wait for that.
  typescript: { ignoreBuildErrors: true },
  // A route is loaded when it is first asked for, so one that nobody uses takes no memory.
  experimental: { preloadEntriesOnStart: false },
  images: { unoptimized: true },
  headers: async () => [{ source: "/:path*", headers: securityHeaders }],
};

export default config;

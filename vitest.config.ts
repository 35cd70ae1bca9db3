import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    setupFiles: ["tests/support/setup.ts"],
    server: { deps: { external: [/\/dist\/vendor\//] } },
    // Tests mostly wait for child processes, so no core is kept back for vitest itself.
    maxWorkers: "100%",
    // Tests run real compilers and test runners; these limits only catch a hang.
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});

import { defineConfig } from "vitest/config";

// One browser at a time, and patience: the tests wait for conditions, so only a failure takes long.
export default defineConfig({
  test: {
    globalSetup: "test/support/setup.ts",
    fileParallelism: false,
    isolate: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 45_000, interval: 20 } },
  },
});

// These tests start many processes, which is slow on a busy machine.
export default { test: { testTimeout: 180_000 } };

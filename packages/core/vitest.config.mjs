// Property tests take a second or two, and far longer on a busy machine.
export default { test: { testTimeout: 120_000 } };

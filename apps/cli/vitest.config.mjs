// Each test starts real processes, which a busy machine makes slow.
export default { test: { testTimeout: 120_000, sequence: { concurrent: true }, maxConcurrency: 3 } };

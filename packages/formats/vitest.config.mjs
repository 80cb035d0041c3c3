// No test mocks a module or changes a global, so the files can share what they import.
export default { test: { isolate: false, testTimeout: 60_000 } };

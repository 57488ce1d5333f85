const shared = {
  transform: { '\\.m?[jt]s$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  // These ship as ES modules only.
  transformIgnorePatterns: [
    '/node_modules/(?!(@babylonjs|meshoptimizer|property-graph|flatqueue|fast-png|iobuffer|nifti-reader-js)/)',
  ],
  // Looking these up through the sandbox makes numeric loops up to 300 times slower.
  sandboxInjectedGlobals: ['Math', 'Number', 'Infinity'],
  moduleNameMapper: {
    '\\.webp$': '<rootDir>/__tests__/picture-address.ts',
    // It lists its entry for `import` alone.
    '^nifti-reader-js$': '<rootDir>/node_modules/nifti-reader-js/dist/nifti.js',
  },
  modulePathIgnorePatterns: ['<rootDir>/dist/'],
};

export default {
  testTimeout: 120_000,
  projects: [
    {
      ...shared,
      displayName: 'headless',
      testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
      testPathIgnorePatterns: ['/__tests__/(browser|soak)/'],
    },
    { ...shared, displayName: 'browser', testMatch: ['<rootDir>/__tests__/browser/**/*.test.ts'] },
    { ...shared, displayName: 'soak', testMatch: ['<rootDir>/__tests__/soak/**/*.test.ts'] },
  ],
};

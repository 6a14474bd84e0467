import { defineConfig } from 'vitest/config';

/** The folders whose tests need no browser, server or install. */
const FAST = 'test/{engine,match,learning,present,i18n,sharing,teaching,words,solver}/**/*.test.ts';

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'fast', include: [FAST] } },
      {
        extends: true,
        test: {
          name: 'slow',
          include: ['test/**/*.test.ts'],
          exclude: [FAST],
          globalSetup: ['test/support/global-setup.ts'],
        },
      },
    ],
    setupFiles: ['test/support/seed.ts'],
    // The tests mostly wait for other processes, so no core is held back.
    maxWorkers: '100%',
    // These only catch a hang. Speed is measured by `npm run bench`.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 15_000, interval: 10 } },
  },
});

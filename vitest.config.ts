import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'all',
          include: ['packages/*/test/**/*.test.ts', 'examples/test/**/*.test.ts', 'test/**/*.test.ts'],
        },
      },
      // Without addons, `child_process` starts commands in place of `posix_spawn`.
      {
        extends: true,
        test: {
          name: 'no-addons',
          include: ['packages/spawn/test/**/*.test.ts'],
          execArgv: ['--no-addons'],
          env: { NODE_OPTIONS: '--no-addons' },
        },
      },
    ],
    // Tests wait for events; these only bound a test that has already gone wrong.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    // The built packages must load as users load them, not through Vite's transform.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
})

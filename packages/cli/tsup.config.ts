import { copyFileSync } from 'node:fs'
import { defineConfig } from 'tsup'
import { library } from '../../tsup.base.js'

// The libraries are bundled, so that the program installs alone. A cluster's workers start from the copied file.
export default defineConfig({
  ...library,
  entry: ['src/pool.ts'],
  format: 'esm',
  dts: false,
  clean: true,
  splitting: true,
  noExternal: [/^@pool\//],
  onSuccess: async () => copyFileSync('../cluster/dist/pool-cluster.cjs', 'dist/pool-cluster.cjs'),
})

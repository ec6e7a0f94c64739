import { defineConfig } from 'tsup'
import { childProgram, library } from '../../tsup.base.js'

// Bundled, so that an app installs only core and this adapter.
const noExternal = [/^@pool\/(?:fork|worker)/]

export default defineConfig([
  { ...library, noExternal, dts: { resolve: noExternal }, entry: ['src/index.ts'] },
  { ...childProgram, noExternal, entry: ['src/child/pool-cluster.ts'] },
])

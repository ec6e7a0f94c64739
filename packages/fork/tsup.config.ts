import { defineConfig } from 'tsup'
import { childProgram, library } from '../../tsup.base.js'

// Bundled, so that an app installs one adapter and both ends of the channel are always of one version.
const noExternal = [/^@pool\/worker/]

export default defineConfig([
  { ...library, noExternal, entry: ['src/index.ts', 'src/protocols.ts'] },
  { ...childProgram, noExternal, entry: ['src/child/pool-worker.ts'] },
])

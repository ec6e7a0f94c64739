import { defineConfig } from 'tsup'
import { childProgram, library } from '../../tsup.base.js'

// Bundled, so that an app installs one adapter and both ends of the channel are always of one version.
const noExternal = [/^@pool\/worker/]

export default defineConfig([
  {
    ...library,
    noExternal,
    dts: { compilerOptions: { paths: { '@pool/worker/*': ['../worker/dist/*.d.ts'] } } },
    entry: { index: 'src/index.ts', protocols: 'src/protocols.ts', server: 'src/server/index.ts' },
  },
  {
    ...childProgram,
    noExternal,
    entry: ['src/child/pool-worker.ts', 'src/child/pool-server.ts', 'src/child/pool-in-process.ts'],
  },
])

import { defineConfig } from 'tsup'
import { childProgram, library } from '../../tsup.base.js'

// Bundled, so that an app installs only core and this adapter.
const noExternal = [/^@pool\/(?:fork|worker)/]
const dts = { compilerOptions: { paths: { '@pool/fork/server': ['../fork/dist/server.d.ts'] } } }

export default defineConfig([
  { ...library, noExternal, dts, entry: ['src/index.ts'] },
  { ...childProgram, noExternal, entry: ['src/child/pool-cluster.ts'] },
])

import { defineConfig } from 'tsup'
import { childProgram, library } from '../../tsup.base.js'

export default defineConfig([
  { ...library, entry: ['src/index.ts'] },
  {
    ...childProgram,
    entry: { 'pool-launcher': 'src/launcher/main.ts' },
    shims: true,
    noExternal: [/^@pool\//],
  },
])

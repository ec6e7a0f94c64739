import { defineConfig } from 'tsup'
import { library } from '../../tsup.base.js'

// The codec is bundled, so that the stored format changes only with this package.
export default defineConfig({ ...library, noExternal: [/^@pool\/worker/], entry: ['src/index.ts'] })

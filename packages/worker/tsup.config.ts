import { defineConfig } from 'tsup'
import { library } from '../../tsup.base.js'

export default defineConfig({
  ...library,
  entry: {
    index: 'src/index.ts',
    wire: 'src/wire/index.ts',
    runtime: 'src/runtime/index.ts',
    'in-process': 'src/in-process/index.ts',
    server: 'src/server/index.ts',
  },
})

import { defineConfig } from 'tsup'
import { library } from '../../tsup.base.js'

export default defineConfig({
  ...library,
  entry: { index: 'src/index.ts', process: 'src/process/index.ts', testing: 'src/testing/index.ts' },
})

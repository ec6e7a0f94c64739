import { defineConfig } from 'tsup'
import { compact, library } from '../../tsup.base.js'

export default defineConfig({ ...library, ...compact, entry: ['src/index.ts'] })

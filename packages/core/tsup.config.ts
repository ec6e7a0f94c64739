import { readFileSync } from 'node:fs'
import { defineConfig } from 'tsup'
import { compact, library } from '../../tsup.base.js'

const notice = readFileSync(new URL('./node_modules/eventemitter3/LICENSE', import.meta.url), 'utf8')

export default defineConfig({
  ...library,
  ...compact,
  entry: { index: 'src/index.ts', process: 'src/process/index.ts', testing: 'src/testing/index.ts' },
  // To import it, Node has to start its CommonJS lexer, which takes longer than loading all of core. It stays a
  // dependency for its types.
  noExternal: ['eventemitter3'],
  footer: { js: `/*! This package includes eventemitter3.\n\n${notice}*/` },
})

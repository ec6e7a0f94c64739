import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import ts from 'typescript'

export const root = fileURLToPath(new URL('..', import.meta.url))

export const filesIn = (folder, pattern) =>
  readdirSync(join(root, folder))
    .filter((name) => pattern.test(name))
    .map((name) => `${folder}/${name}`)

export const packages = filesIn('packages', /^(?!bench$)/)

/** Compiles files as a strict app would, against the built packages. */
export function programOf(files, overrides = {}) {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.base.json'), ts.sys.readFile)
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root)
  const lenient = { noUnusedLocals: false, noUnusedParameters: false, verbatimModuleSyntax: false }
  return ts.createProgram(files, {
    ...options,
    ...lenient,
    ...overrides,
    typeRoots: [join(root, 'node_modules/@types')],
  })
}

export function errorsOf(files, overrides = {}) {
  const host = {
    getCanonicalFileName: (name) => name,
    getCurrentDirectory: () => root,
    getNewLine: () => '\n',
  }
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(programOf(files, overrides)), host)
}

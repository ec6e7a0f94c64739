import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, extname, join } from 'node:path'
import { pathToFileURL } from 'node:url'

const TYPESCRIPT = /\.(?:[cm]?ts|tsx)$/
const TYPESCRIPT_LOADER =
  /(?:^|\s)--(?:experimental-)?loader\b|[\s="'/\\](?:tsx|ts-node|tsimp|jiti|@swc-node|@oxc-node|esbuild-register)(?:[\s"'/\\]|$)/

export function isTypeScript(path: string): boolean {
  return TYPESCRIPT.test(path)
}

export function stripsTypes(): boolean {
  return Boolean(process.features.typescript)
}

/** Whether the user has chosen a loader for TypeScript. tsx would take that loader's place. */
export function hasTypeScriptLoader(path: string): boolean {
  return (
    extname(path) in createRequire(path).extensions ||
    TYPESCRIPT_LOADER.test(`${process.execArgv.join(' ')} ${process.env.NODE_OPTIONS}`)
  )
}

function nearestConfig(path: string): string | undefined {
  const folder = dirname(path)
  if (folder === path) return undefined
  const config = join(folder, 'tsconfig.json')
  return existsSync(config) ? config : nearestConfig(folder)
}

/** Registers the tsx that the module's own project has. Returns false if it has none. */
export async function registerTsx(path: string): Promise<boolean> {
  let tsx: string
  try {
    tsx = createRequire(path).resolve('tsx')
  } catch {
    return false
  }
  // tsx looks for tsconfig.json from the working directory, which may be outside the module's project.
  const config = process.env.TSX_TSCONFIG_PATH === undefined ? nearestConfig(path) : undefined
  if (config !== undefined) process.env.TSX_TSCONFIG_PATH = config
  await import(pathToFileURL(tsx).href)
  // The module's own children may belong to another project.
  if (config !== undefined) delete process.env.TSX_TSCONFIG_PATH
  return true
}

export function noLoaderError(path: string): Error {
  return new Error(
    `Node ${process.version} cannot load ${path} by itself. Install tsx (npm install --save-dev tsx), ` +
      'or give the compiled JavaScript file.',
  )
}

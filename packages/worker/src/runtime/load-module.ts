import { createRequire } from 'node:module'
import { extname } from 'node:path'
import { pathToFileURL } from 'node:url'

const TYPESCRIPT = /\.(?:[cm]?ts|tsx)$/
const MODULE_HOOKS = /(?:^|\s)--(?:import|loader|experimental-loader)\b/

function codeOf(error: unknown): unknown {
  return (error as NodeJS.ErrnoException | undefined)?.code
}

/** Makes Node able to load TypeScript, with the tsx that the module's own project has. */
export function registerTsx(path: string): void {
  const require = createRequire(path)
  try {
    require.resolve('tsx/esm/api')
  } catch {
    throw new Error(
      `Node ${process.version} cannot load ${path} by itself. Install tsx (npm install --save-dev tsx), ` +
        'use Node 22.18 or later, or give the compiled JavaScript file.',
    )
  }
  require('tsx/cjs/api').register()
  require('tsx/esm/api').register()
}

/** The exports of an ESM, CommonJS or TypeScript module. */
export async function loadModule(path: string): Promise<{ exports: unknown }> {
  const require = createRequire(path)
  const isTypeScript = TYPESCRIPT.test(path)
  const hasHooks = MODULE_HOOKS.test(`${process.execArgv.join(' ')} ${process.env.NODE_OPTIONS}`)
  // `require` is several milliseconds faster, but it passes by the hooks of loaders.
  if (!hasHooks && (!isTypeScript || extname(path) in require.extensions)) {
    try {
      return { exports: require(path) }
    } catch (error) {
      if (codeOf(error) !== 'ERR_REQUIRE_ASYNC_MODULE' && codeOf(error) !== 'ERR_REQUIRE_ESM') throw error
    }
  }
  const { href } = pathToFileURL(path)
  try {
    return { exports: await import(href) }
  } catch (error) {
    if (!isTypeScript || codeOf(error) !== 'ERR_UNKNOWN_FILE_EXTENSION') throw error
  }
  registerTsx(path)
  // Node remembers that the plain URL failed.
  return { exports: await import(`${href}?tsx`) }
}

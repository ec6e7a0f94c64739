import { createRequire } from 'node:module'
import { extname } from 'node:path'
import { pathToFileURL } from 'node:url'
import { hasTypeScriptLoader, isTypeScript, noLoaderError, registerTsx, stripsTypes } from './typescript.js'

const MODULE_HOOKS = /(?:^|\s)--(?:import|loader|experimental-loader)\b/

function codeOf(error: unknown): unknown {
  return (error as NodeJS.ErrnoException | undefined)?.code
}

/** Whether this process was started with a flag that may have installed a loader. */
export function hasLoaderFlags(): boolean {
  return MODULE_HOOKS.test(`${process.execArgv.join(' ')} ${process.env.NODE_OPTIONS}`)
}

/**
 * Registers the project's tsx for a TypeScript module, and returns whether it did. Node's type stripping knows no
 * enums, decorators, `paths` or `./dep.js` for `dep.ts`, so tsx comes first.
 */
export async function prepareLoader(path: string): Promise<boolean> {
  if (!isTypeScript(path) || hasTypeScriptLoader(path)) return false
  if (await registerTsx(path)) return true
  if (hasLoaderFlags() || (stripsTypes() && extname(path) !== '.tsx')) return false
  throw noLoaderError(path)
}

/** The exports of an ESM, CommonJS or TypeScript module. */
export async function loadModule(path: string): Promise<{ exports: unknown }> {
  const require = createRequire(path)
  const isTyped = isTypeScript(path)
  const usesTsx = isTyped && (await prepareLoader(path))
  // `require` is several milliseconds faster than `import`, but bypasses the hooks of loaders.
  if (!usesTsx && !hasLoaderFlags() && (!isTyped || extname(path) in require.extensions)) {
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
    if (!isTyped || usesTsx || codeOf(error) !== 'ERR_UNKNOWN_FILE_EXTENSION') throw error
  }
  // The user's loader has not taken the module, as when it only hooks `require`.
  if (!(await registerTsx(path))) throw noLoaderError(path)
  // Node caches the failed import by URL, so the second attempt needs a different URL.
  return { exports: await import(`${href}?tsx`) }
}

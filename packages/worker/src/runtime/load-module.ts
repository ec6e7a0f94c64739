import { createRequire } from 'node:module'
import { extname } from 'node:path'
import { pathToFileURL } from 'node:url'

const TYPESCRIPT = /\.(?:[cm]?ts|tsx)$/
const MODULE_HOOKS = /(?:^|\s)--(?:import|loader|experimental-loader)\b/

function codeOf(error: unknown): unknown {
  return (error as NodeJS.ErrnoException | undefined)?.code
}

/** Makes Node able to load TypeScript, with the tsx that the module's own project has. */
async function registerTsx(path: string): Promise<void> {
  let tsx: string
  try {
    tsx = createRequire(path).resolve('tsx')
  } catch {
    throw new Error(
      `Node ${process.version} cannot load ${path} by itself. Install tsx (npm install --save-dev tsx), ` +
        'use Node 22.18 or later, or give the compiled JavaScript file.',
    )
  }
  await import(pathToFileURL(tsx).href)
}

/** Whether this process was started with a flag that may have installed a loader. */
export function hasLoaderFlags(): boolean {
  return MODULE_HOOKS.test(`${process.execArgv.join(' ')} ${process.env.NODE_OPTIONS}`)
}

/** A main module cannot be loaded a second time, so this registers tsx beforehand if nothing else can load it. */
export async function prepareLoader(path: string): Promise<void> {
  if (!TYPESCRIPT.test(path) || hasLoaderFlags() || extname(path) in createRequire(path).extensions) return
  if (!Reflect.get(process.features, 'typescript') || extname(path) === '.tsx') await registerTsx(path)
}

/** The exports of an ESM, CommonJS or TypeScript module. */
export async function loadModule(path: string): Promise<{ exports: unknown }> {
  const require = createRequire(path)
  const isTypeScript = TYPESCRIPT.test(path)
  // `require` is several milliseconds faster than `import`, but bypasses the hooks of loaders.
  if (!hasLoaderFlags() && (!isTypeScript || extname(path) in require.extensions)) {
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
  await registerTsx(path)
  // Node caches the failed import by URL, so the second attempt needs a different URL.
  return { exports: await import(`${href}?tsx`) }
}

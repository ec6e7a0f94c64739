import Module from 'node:module'
import { pathToFileURL } from 'node:url'
import { nextTurn, setImmediate, sleep } from '../runtime/clock.js'
import { hasLoaderFlags, prepareLoader } from '../runtime/load-module.js'

/** Ample for Node to go through the `--import` flags once more, all of which it has loaded already. */
const LOADER_DELAY = 500

/** Runs the app as `node app.js` would, so that its errors are uncaught ones. Resolves if it finishes loading. */
export async function runMainModule(path: string, cwd: string | undefined): Promise<void> {
  const hasFlags = hasLoaderFlags()
  const enterFolder = (): void => void (cwd !== undefined && process.chdir(cwd))
  if (!hasFlags) enterFolder()
  await prepareLoader(path)
  // The parent names the app after this program, for `ps` to show.
  process.argv.splice(1, 2, path)
  process.mainModule = undefined
  await new Promise<void>((resolve) =>
    setImmediate(() => {
      Module.runMain(path)
      // The flags name loaders relative to the parent's folder. With them, the app has not begun to run yet.
      if (hasFlags) enterFolder()
      resolve()
    }),
  )
  if (process.mainModule !== undefined) return
  // Importing it again is the way to wait for an ES module. The first import decides whether it is the main one.
  await (hasFlags ? sleep(LOADER_DELAY) : nextTurn())
  await import(pathToFileURL(path).href).catch(() => new Promise(() => {}))
}

import Module from 'node:module'
import { pathToFileURL } from 'node:url'
import { nextTurn, setImmediate, sleep } from '../runtime/clock.js'
import { hasLoaderFlags, prepareLoader } from '../runtime/load-module.js'

/**
 * In milliseconds. With loader flags, Node goes through the `--import` modules again before it imports the app. Those
 * modules are cached, so this is ample.
 */
const LOADER_DELAY = 500

/** Runs the app as `node app.js` would, so that its errors are uncaught ones. Resolves if it finishes loading. */
export async function runMainModule(path: string, cwd: string | undefined): Promise<void> {
  const hasFlags = hasLoaderFlags()
  const enterFolder = (): void => void (cwd !== undefined && process.chdir(cwd))
  if (!hasFlags) enterFolder()
  await prepareLoader(path)
  // The parent passes the app's path as the first argument, so that `ps` shows it. The app must not see that
  // argument.
  process.argv.splice(1, 2, path)
  process.mainModule = undefined
  await new Promise<void>((resolve) =>
    setImmediate(() => {
      Module.runMain(path)
      // Loader flags may have paths relative to the parent's folder, so the folder changes only now. With such flags,
      // `runMain` is asynchronous and the app has not run yet.
      if (hasFlags) enterFolder()
      resolve()
    }),
  )
  if (process.mainModule !== undefined) return
  // `runMain` gives no promise for an ES module, but a second import does. That import must come after Node's own, or
  // the app would not be the main module.
  await (hasFlags ? sleep(LOADER_DELAY) : nextTurn())
  await import(pathToFileURL(path).href).catch(() => new Promise(() => {}))
}

import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import { prepareLoader } from '../runtime/load-module.js'

let loads = 0
const lastLoads = new Map<string, Promise<unknown>>()

/** Evaluates the module again, so that each worker has its own state and hooks. What it imports stays cached. */
async function importAfresh(path: string): Promise<unknown> {
  await prepareLoader(path)
  delete createRequire(path).cache[path]
  return import(`${pathToFileURL(path).href}?worker=${++loads}`)
}

/** Loads that overlap would share one entry of a module cache, so those of one module take turns. */
export async function loadAfresh(path: string, load?: () => unknown): Promise<{ exports: unknown }> {
  const start = load ?? ((): unknown => importAfresh(path))
  const loading = Promise.allSettled([lastLoads.get(path)]).then(() => start())
  lastLoads.set(path, loading)
  return { exports: await loading }
}

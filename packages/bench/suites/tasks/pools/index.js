import { fileURLToPath } from 'node:url'

/** The path of a script in `workers/`. */
export const workerPath = (name) => fileURLToPath(new URL(`../workers/${name}`, import.meta.url))

/** Reads a setting such as `'json, 16'`: the serialization, and how many tasks a worker is sent at once. */
export function parseSetting(setting) {
  const depth = setting.match(/\d+|all/)?.[0]
  return {
    serialization: setting.startsWith('json') ? 'json' : 'advanced',
    depth: depth === 'all' ? Number.POSITIVE_INFINITY : Number(depth ?? 1),
  }
}

/**
 * Loads one contender, and no other, and starts its pool.
 * Each gives `task(name)`, a function from an input to a promise, and `close()`.
 */
export async function openPool({ contender, setting }, workers = 2) {
  const { open } = await import(`./${contender === '@pool' ? 'ours' : contender}.js`)
  return open({ workers, ...parseSetting(setting) })
}

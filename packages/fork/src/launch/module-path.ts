import { existsSync, realpathSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { PoolError } from '@pool/core'

/** Resolves the path now, so that a later `chdir` does not affect it. */
export function absolutePath(path: string | URL): string {
  if (typeof path === 'string' && !path.startsWith('file:')) return resolve(path)
  try {
    return fileURLToPath(path)
  } catch (cause) {
    throw new PoolError('ERR_POOL_INVALID_OPTION', `${path} must be a path or a file URL.`, { cause })
  }
}

/** The file that a path means now, with links followed; undefined if there is none. */
export function findModule(path: string): string | undefined {
  // TypeScript code refers to `a.ts` as `a.js`, so the TypeScript extensions are tried too.
  const candidates = [path, path.replace(/\.([cm]?)js$/, '.$1ts'), path.replace(/\.jsx?$/, '.tsx')]
  const found = candidates.find((candidate) => existsSync(candidate))
  return found && realpathSync(found)
}

/** The folder that a path means now, with links followed; undefined if there is none. */
export function findFolder(path: string): string | undefined {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ? realpathSync(path) : undefined
}

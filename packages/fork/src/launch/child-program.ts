import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, isAbsolute, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { PoolError } from '@pool/core'

/** The file that this code runs from. webpack turns `import.meta.url` into the path that it had at build time. */
function runningFile(): string | undefined {
  const { prepareStackTrace, stackTraceLimit } = Error
  try {
    Error.stackTraceLimit = 1
    Error.prepareStackTrace = (_error, [site]): unknown => site?.getFileName()
    return new Error().stack
  } finally {
    Object.assign(Error, { prepareStackTrace, stackTraceLimit })
  }
}

function pathOf(place: string | undefined): string | undefined {
  if (place?.startsWith('file:')) return fileURLToPath(place)
  return place !== undefined && isAbsolute(place) ? place : undefined
}

function beside(place: string | undefined, file: string): string | undefined {
  const path = place && join(dirname(place), file)
  return path && existsSync(path) ? path : undefined
}

/**
 * The path of a program in a package's `dist`. Normally the program is beside the code at `ownUrl`. If a bundler has
 * moved that code, a copy or the package is looked for from the bundle, the main script and the user's module.
 */
export function childProgram(
  packageName: string,
  file: string,
  ownUrl: string | undefined,
  module: string,
): string {
  // A CommonJS bundle has no `import.meta.url`.
  const own = pathOf(ownUrl)
  const installed = beside(own, file)
  if (installed !== undefined) return installed
  const places = [pathOf(runningFile()), own, pathOf(process.argv[1]), module]
  const copy = places.map((place) => beside(place, file)).find(Boolean)
  if (copy !== undefined) return copy
  for (const from of [...places, join(process.cwd(), file)]) {
    try {
      const manifest = createRequire(from as string).resolve(`${packageName}/package.json`)
      return join(dirname(manifest), 'dist', file)
    } catch {
      // The package cannot be resolved from here, so the next place is tried.
    }
  }
  throw new PoolError(
    'ERR_POOL_WORKER_START',
    `Workers start from a file of ${packageName} that is not in this bundle. Mark ${packageName} as external and ` +
      `install it beside the bundle, or copy its dist/${file} there.`,
  )
}

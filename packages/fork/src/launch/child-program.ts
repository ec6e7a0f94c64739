import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { PoolError } from '@pool/core'

/**
 * The path of a program in a package's `dist`. Normally the program is beside the code at `ownUrl`. If a bundler has
 * moved that code, the package is resolved from the bundle, the user's module or the working directory.
 */
export function childProgram(
  packageName: string,
  file: string,
  ownUrl: string | undefined,
  module: string,
): string {
  // A CommonJS bundle has no `import.meta.url`.
  const own = ownUrl?.startsWith('file:') ? fileURLToPath(ownUrl) : process.argv[1]
  const beside = own && join(dirname(own), file)
  if (beside && existsSync(beside)) return beside
  for (const from of [own, module, join(process.cwd(), file)]) {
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

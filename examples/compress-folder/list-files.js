import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

/**
 * The paths of the files under a folder, largest first, so that no core is left alone with a big one at the end.
 * Links to folders are not followed, since they can form a loop.
 */
export function listFiles(root, onUnreadable) {
  const files = []
  function visit(folder) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name)
      try {
        const stats = statSync(path)
        if (entry.isDirectory()) visit(path)
        else if (stats.isFile()) files.push({ path, size: stats.size })
      } catch (error) {
        onUnreadable(path, error)
      }
    }
  }
  visit(root)
  return files.sort((a, b) => b.size - a.size).map(({ path }) => path)
}

import { join } from 'node:path'
import { expect, test } from 'vitest'
import { errorsOf, filesIn, packages, root } from './compiler.js'

test('right calls compile, and each call that is marked as wrong does not', () => {
  const files = packages.flatMap((folder) => filesIn(`${folder}/test`, /\.test-d\.[cm]?ts$/))
  expect(files).toContain('packages/fork/test/types.test-d.ts')
  expect(errorsOf(files.map((file) => join(root, file)))).toBe('')
})

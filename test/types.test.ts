import { join } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { errorsOf, filesIn, packages, root } from './compiler.js'

test('right calls compile, and each call that is marked as wrong does not', () => {
  const files = packages.flatMap((folder) => filesIn(`${folder}/test`, /\.test-d\.[cm]?ts$/))
  expect(files).toContain('packages/fork/test/types.test-d.ts')
  expect(errorsOf(files.map((file) => join(root, file)))).toBe('')
})

test('the declarations hold for an app with an older target that checks them', () => {
  const entries = packages
    .filter((folder) => !/(bullmq|cli)$/.test(folder))
    .map((folder) => join(root, folder, 'dist/index.d.ts'))
  expect(
    errorsOf(entries, { target: ts.ScriptTarget.ES2020, lib: ['lib.es2020.d.ts'], skipLibCheck: false }),
  ).toBe('')
})

import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, resolve, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import ts from 'typescript'
import { expect, test } from 'vitest'

const root = fileURLToPath(new URL('..', import.meta.url))
const ADAPTERS = ['fork', 'spawn', 'cluster', 'bullmq']

const manifestOf = (name) => JSON.parse(readFileSync(join(root, 'packages', name, 'package.json'), 'utf8'))

const publicEntries = ['core', 'worker', ...ADAPTERS].flatMap((name) =>
  Object.keys(manifestOf(name).exports).map((entry) => `@pool/${name}${entry.slice(1)}`),
)

/** Every static or dynamic import and every `require` in the files under a folder. */
function importsIn(folder) {
  const files = readdirSync(join(root, folder), { recursive: true }).filter((file) =>
    /\.[cm]?[jt]s$/.test(file),
  )
  expect(files).not.toHaveLength(0)
  return files
    .map((file) => join(root, folder, file))
    .flatMap((file) =>
      ts
        .preProcessFile(readFileSync(file, 'utf8'), true, true)
        .importedFiles.map(({ fileName }) => ({ file, from: fileName })),
    )
}

function dependenciesOf(name) {
  const { dependencies, peerDependencies, devDependencies } = manifestOf(name)
  return Object.keys({ ...dependencies, ...peerDependencies, ...devDependencies })
}

test.each(['core', 'worker', 'cli', ...ADAPTERS])(
  '@pool/%s reaches other packages only through public entries',
  (name) => {
    const home = join(root, 'packages', name) + sep
    const trespasses = importsIn(`packages/${name}/src`).filter(({ file, from }) =>
      from.startsWith('.')
        ? !resolve(dirname(file), from).startsWith(home)
        : from.startsWith('@pool/') && !publicEntries.includes(from),
    )
    expect(trespasses).toEqual([])
  },
)

test('core imports no adapter, and depends on none', () => {
  const isOurs = (name) => name.startsWith('@pool/')
  expect(importsIn('packages/core/src').filter(({ from }) => isOurs(from))).toEqual([])
  expect(dependenciesOf('core').filter(isOurs)).toEqual([])
})

test.each(['src', 'dist'])('@pool/worker imports neither core nor eventemitter3 in its %s', (folder) => {
  const isBarred = (name) => /^(@pool\/core|eventemitter3)/.test(name)
  expect(importsIn(`packages/worker/${folder}`).filter(({ from }) => isBarred(from))).toEqual([])
  expect(dependenciesOf('worker').filter(isBarred)).toEqual([])
})

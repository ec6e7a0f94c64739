import { existsSync, readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { tempFolder } from '../../test/support.js'
import { runExample } from './support.js'

const exists = (path: string) => existsSync(new URL(path, import.meta.url))
const names = readdirSync(new URL('..', import.meta.url)).filter((name) => exists(`../${name}/main.js`))

test('lists every example with a sentence about it', async () => {
  const { stdout, exitCode } = await runExample('run.js')
  expect(names).toContain('compress-folder')
  for (const name of names) expect(stdout).toMatch(new RegExp(`^  ${name} +\\S.*\\.$`, 'm'))
  expect(exitCode).toBe(0)
})

test('every example has a test', () => {
  expect(names.filter((name) => !exists(`./${name}.test.ts`))).toEqual([])
})

test.each(['compress-folder', 'examples/compress-folder/'])(
  'passes arguments and exit code for %s',
  async (name) => {
    const folder = tempFolder()
    const { stderr, exitCode } = await runExample('run.js', [name, folder])
    expect(stderr).toBe(`There are no files to compress in ${folder}.\n`)
    expect(exitCode).toBe(1)
  },
)

test('answers an unknown name with the list', async () => {
  const { stderr, exitCode } = await runExample('run.js', ['compres'])
  expect(stderr).toMatch(/^There is no example named "compres"[\s\S]+compress-folder/)
  expect(exitCode).toBe(1)
})

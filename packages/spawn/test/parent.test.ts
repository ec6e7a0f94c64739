import { execFile } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { allGone, isAlive, runNode, tempFolder } from '../../../test/support.js'
import { fixture, python3 } from './support.js'

async function start(scenario, script = fixture('parent.js')) {
  const file = join(tempFolder(), 'ids')
  const parent = runNode([script, scenario, file, python3, fixture('worker.py')])
  const pids = (await parent.line()).split(' ').map(Number)
  return { ...parent, file, pids }
}

test.each(['hang', 'worker-busy'])('SIGKILL of the parent leaves no descendant: %s', async (scenario) => {
  const { child, pids } = await start(scenario)
  expect(pids.every(isAlive)).toBe(true)
  child.kill('SIGKILL')
  await allGone(pids)
})

test('Ctrl-C that ends the parent ends its commands', async () => {
  const { child, pids, ended } = await start('hang')
  process.kill(-child.pid, 'SIGINT')
  expect(await ended).toMatchObject({ signal: 'SIGINT' })
  await allGone(pids)
})

test('Ctrl-C lets a command finish when the parent drains', async () => {
  const { child, file, line } = await start('drain')
  process.kill(-child.pid, 'SIGINT')
  expect(await line()).toBe('interrupted')
  rmSync(file)
  expect(await line()).toBe('done')
})

test.each(['end', 'worker-idle'])(
  'a script without close exits once its tasks are done: %s',
  async (scenario) => {
    const { pids, ended } = await start(scenario)
    expect(await ended).toMatchObject({ code: 0 })
    await allGone(pids)
  },
)

const APP = `
  import { createPool } from '@pool/core'
  import { spawn, spawnWorker } from '@pool/spawn'
  const commands = createPool(spawn((number) => ['echo', number]))
  const workers = createPool(spawnWorker(process.argv.slice(2)))
  Promise.all([commands.map(Array(150).keys()), workers.task('params').run('hi')]).then(([results, params]) => {
    console.log(results.reduce((sum, { stdout }) => sum + Number(stdout), 0), params[0])
  })`

test.each([
  ['esm', 'app.mjs'],
  ['cjs', 'app.cjs'],
])('an esbuild bundle runs commands and workers: %s', async (format, name) => {
  const outfile = join(tempFolder(), name)
  const stdin = { contents: APP, resolveDir: fixture('.') }
  await build({ stdin, bundle: true, platform: 'node', format, outfile, logLevel: 'error' })
  const { stdout } = await promisify(execFile)(process.execPath, [outfile, python3, fixture('worker.py')])
  expect(stdout.replace(/\p{Cc}\[\d+m/gu, '')).toBe('11175 hi\n')
})

test.runIf(process.platform === 'linux')(
  'SIGKILL of the parent ends hundreds of commands and their detached children, after many others came and went',
  async () => {
    const { child, pids } = await start('crowd')
    expect(pids.filter(isAlive)).toHaveLength(301)
    child.kill('SIGKILL')
    await allGone(pids)
  },
)

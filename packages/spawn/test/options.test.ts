import { spawn, spawnWorker } from '@pool/spawn'
import { expect, test } from 'vitest'
import { rejection } from '../../../test/support.js'
import { commandPool, poolOf } from './support.js'

test.each([
  [() => spawn(['ls']), 'must be a function from an input to a command'],
  [() => spawn(() => [], { shell: true }), "has no option 'shell'"],
  [() => spawn(() => [], { encoding: 'utf9' }), "Option 'encoding'"],
  [() => spawn(() => [], { maxBuffer: '1GB' }), 'at most 512MB'],
  [() => spawn(() => [], { okExitCodes: [] }), "Option 'okExitCodes'"],
  [() => spawnWorker('python3 worker.py'), 'an array of a program and its arguments'],
  [() => spawnWorker(['python3'], { encoding: 'utf8' }), "has no option 'encoding'"],
])('a bad option throws at once: %#', (make, why) => {
  expect(make).toThrow(why)
})

test.each([
  ['ls -l', 'an array of a program'],
  [[], 'an array of a program'],
  [['ls', undefined], 'undefined'],
  [['ls', 'a\0b'], 'no NUL'],
  [{ command: ['ls'], input: 'x' }, "has no option 'input'"],
  [{ command: ['ls'], stdin: 5 }, "Option 'stdin'"],
  [{ command: ['ls'], stdin: () => 5 }, 'must be a stream'],
  [Promise.resolve(['ls']), 'cannot be async'],
])('a bad command fails only its task: %#', async (command, why) => {
  const pool = commandPool()
  const error = await rejection(pool.run(command))
  expect(error).toMatchObject({ code: 'ERR_POOL_INVALID_OPTION', message: expect.stringContaining(why) })
  expect(await pool.run(['true'])).toMatchObject({ exitCode: 0 })
})

test('the command and its stdin are captured at the call', async () => {
  const pool = commandPool()
  const spec = { command: ['sh', '-c', 'cat; echo $A'], stdin: Buffer.from('a'), env: { A: 'b' } }
  pool.pause()
  const task = pool.run(spec)
  spec.command[0] = 'false'
  spec.stdin.fill('x')
  spec.env.A = 'x'
  pool.resume()
  expect((await task).stdout).toBe('ab\n')
})

test('a spawn pool has no named tasks', async () => {
  const pool = poolOf(spawn(() => ['true']))
  expect((await rejection(pool.task('other').run())).code).toBe('ERR_POOL_UNKNOWN_TASK')
})

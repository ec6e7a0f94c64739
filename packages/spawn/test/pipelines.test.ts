import { createPool, globalLimit } from '@pool/core'
import { spawn } from '@pool/spawn'
import { expect, onTestFinished, test } from 'vitest'
import { MB, range } from '../../../test/support.js'
import { sh } from './support.js'

// The pools must outnumber the CPUs, whatever the machine has.
globalLimit.max = 2

/** A pool with default settings, whose input is the command. */
function defaultPool(options) {
  const pool = createPool(spawn((command) => command, options))
  const errors = []
  pool.on('error', (error) => errors.push(error.message))
  onTestFinished(async () => {
    await pool.destroy()
    expect(errors).toEqual([])
  })
  return pool
}

test("six pools run as a pipeline, each with the last one's stream as its stdin", async () => {
  const pools = range(6).map(() => defaultPool({ encoding: 'buffer' }))
  // More than all the windows hold, so the first command cannot end before the last has started.
  const size = 64 * MB
  let stdin = pools[0].stream(['head', '-c', size, '/dev/zero'])
  for (const pool of pools.slice(1, -1)) stdin = pool.stream({ command: ['cat'], stdin })
  const { stdout } = await pools[5].run({ command: ['wc', '-c'], stdin })
  expect(Number(String(stdout))).toBe(size)
  expect(pools.map((pool) => pool.stats().spawned)).toEqual([1, 1, 1, 1, 1, 1])
})

test.each(['the same', 'another'])(
  'quiet commands that fill the global limit let their consumers run tasks of %s pool',
  async (which) => {
    const watchers = defaultPool()
    const work = which === 'another' ? defaultPool() : watchers
    const streams = range(2).map((index) => watchers.stream(sh('echo $1; exec sleep 100', index)))
    const lines = await Promise.all(streams.map((stream) => stream.next()))
    const outputs = await Promise.all(lines.map(({ value }) => work.run(['printf', 'saw %s', value])))
    expect(outputs.map(({ stdout }) => stdout)).toEqual(['saw 0', 'saw 1'])
    expect(watchers.stats().failed).toBe(0)
  },
)

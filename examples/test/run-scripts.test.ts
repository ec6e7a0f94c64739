import { expect, test } from 'vitest'
import { runExample } from './support.js'

test('five scripts run three at a time, and all their lines are shown', async () => {
  const { stdout, exitCode } = await runExample('run-scripts', ['3'])
  expect(new Set(stdout.match(/slot \d+/g))).toEqual(new Set(['slot 0', 'slot 1', 'slot 2']))
  expect(stdout.match(/(?<=\] Long March: ).*/g)).toEqual(['3', '2', '1', 'lift-off'])
  expect(stdout.match(/lift-off/g)).toHaveLength(5)
  expect([stdout.trim().split('\n').at(-1), exitCode]).toEqual(['Exit codes: 0 0 0 0 0', 0])
})

test('a concurrency that is not a number gets the usage', async () => {
  expect(await runExample('run-scripts', ['many'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('Usage'),
  })
})

import { expect, test } from 'vitest'
import { runExample } from './support.js'

test('resizes without losing a task, then uses each process once', async () => {
  const { stdout, stderr, exitCode } = await runExample('resize')
  expect({ stderr, exitCode }).toEqual({ stderr: '', exitCode: 0 })
  const numbers = (pattern: RegExp) => [...stdout.matchAll(pattern)].map(([, number]) => Number(number))
  expect(numbers(/workers: (\d+)/g)).toEqual([1, 4, 5, 4, 2])
  expect(stdout).toMatch(/^([1-9]\d*) of \1 tasks finished/m)
  expect(new Set(numbers(/worker (\d+) ran its task number 1\./g)).size).toBe(4)
})

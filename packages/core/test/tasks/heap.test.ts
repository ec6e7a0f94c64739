import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'

const script = fileURLToPath(new URL('../fixtures/heap.js', import.meta.url))

async function measure(what, count) {
  const { stdout } = await promisify(execFile)(process.execPath, ['--expose-gc', script, what, `${count}`])
  return JSON.parse(stdout)
}

test.each([
  ['plain', 1_000_000],
  ['timeout', 100_000],
  ['signal', 100_000],
])('queued tasks hold under 500 bytes each: %s, %i', async (what, count) => {
  const { each, queued } = await measure(what, count)
  expect(queued).toBe(count)
  expect(each).toBeLessThan(500)
})

test('priorities that keep rising leave nothing behind', async () => {
  expect((await measure('priorities', 40_000)).growth).toBeLessThan(2 * 2 ** 20)
})

test.each([
  ['names', 20_000],
  ['keys', 80_000],
])('tasks with ever new %s take bounded memory', async (what, count) => {
  expect((await measure(what, count)).growth).toBeLessThan(3 * 2 ** 20)
})

test('settle over two million lazy inputs stays flat', async () => {
  const count = 2_000_000
  const { growth, sum } = await measure('settle', count)
  expect(sum).toBe((count * (count - 1)) / 2)
  // A leak of one pointer for each task would be 14 MB.
  expect(growth).toBeLessThan(3 * 2 ** 20)
})

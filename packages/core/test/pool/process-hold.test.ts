import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'

test('a stream or settle that was dropped half read does not hold the process open', async () => {
  const script = fileURLToPath(new URL('../fixtures/dropped.js', import.meta.url))
  const { stdout } = await promisify(execFile)(process.execPath, [script], { timeout: 30_000 })
  expect(stdout).toBe('read 2\n')
})

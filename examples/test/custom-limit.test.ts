import { expect, test } from 'vitest'
import { runExample } from './support.js'

test('two pools keep to three seats, and say why they wait', async () => {
  const { stdout, stderr, exitCode } = await runExample('custom-limit')
  expect({ stderr, exitCode }).toEqual({ stderr: '', exitCode: 0 })
  expect(stdout).toContain('Waiting: the licence server is being restarted\n')
  expect(stdout).toMatch(/12 tasks ran, at most [23] at once/)
})

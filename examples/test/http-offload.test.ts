import { scryptSync } from 'node:crypto'
import { expect, test } from 'vitest'
import { runExample, startExample } from './support.js'

test('turns part of a rush away, and serves again after it', async () => {
  const { stdout, stderr, exitCode } = await runExample('http-offload')
  expect({ stderr, exitCode }).toEqual({ stderr: '', exitCode: 0 })
  const [served, refused] =
    stdout
      .match(/(\d+) were served and (\d+) got 503/)
      ?.slice(1)
      .map(Number) ?? []
  expect(served + refused).toBe(40)
  expect(served).toBeGreaterThanOrEqual(4)
  expect(refused).toBeGreaterThan(0)
  expect(stdout).toContain('during the rush: 200')
  expect(stdout).toContain('after the rush: 200')
})

test('serves keys on a given port', async () => {
  const [origin] = await startExample('http-offload', ['0']).waitFor(/http:\/\/[\d.]+:\d+(?=\/)/)
  const key = await (await fetch(`${origin}/key/secret`)).text()
  expect(key).toBe(`${scryptSync('secret', 'example', 32).toString('hex')}\n`)
  expect((await fetch(`${origin}/other`)).status).toBe(404)
})

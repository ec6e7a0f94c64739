import { expect, test } from 'vitest'
import { runExample } from './support.js'

test('the Python worker counts, reports progress, streams, fails and is cancelled', async () => {
  const { stdout, stderr, exitCode } = await runExample('python-worker')
  expect(stdout.trim().split('\n')).toEqual([
    'Primes below 10, 1 000 and 100 000: 4, 168, 9592',
    ...[25, 50, 75, 100].map((percent) => `Progress: ${percent}%`),
    'Primes below 200 000: 17984',
    ...[7, 13, 2027].map((factor) => `Factor: ${factor}`),
    "Failed with TypeError: expected a whole number, not 'ten'",
    'Gave up: ERR_POOL_TIMEOUT',
  ])
  expect([stderr, exitCode]).toEqual(['', 0])
})

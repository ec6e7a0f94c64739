import { expect, test } from 'vitest'
import { runExample } from './support.js'

test('streams, shows progress and cancels', async () => {
  const { stdout, stderr, exitCode } = await runExample('streaming')
  expect({ stderr, exitCode }).toEqual({ stderr: '', exitCode: 0 })
  expect(stdout).toMatch(/^Counting \[=+\] 2000000\/2000000$/m)
  expect(stdout.split('\n').filter((line) => line !== '' && !line.startsWith('Counting'))).toEqual([
    'Twin primes above a million:',
    '  1000037 and 1000039',
    '  1000211 and 1000213',
    '  1000289 and 1000291',
    'There are 148933 primes below two million.',
    'Aborted: the caller has seen enough',
    'Timed out: ERR_POOL_TIMEOUT',
    'The pool still works: there are 25 primes below 100.',
  ])
})

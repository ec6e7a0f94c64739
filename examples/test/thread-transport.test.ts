import { createPool } from '@pool/core'
import { testTransport } from '@pool/core/testing'
import { describe, expect, test } from 'vitest'
import { threads } from '../thread-transport/threads.js'
import { runExample } from './support.js'

const fixture = new URL('./fixtures/conformance-task.js', import.meta.url)

test('counts primes in threads, and goes on after a timeout', async () => {
  expect(await runExample('thread-transport')).toMatchObject({
    stdout: [
      '168 primes below 1000',
      '1229 primes below 10000',
      '9592 primes below 100000',
      "ERR_POOL_TIMEOUT: Task 'default' was cancelled at its timeout of 100 ms.",
      '25 primes below 100\n',
    ].join('\n'),
    stderr: '',
    exitCode: 0,
  })
})

test('a stream from a transport without streams yields the one result', async () => {
  const pool = createPool(threads(fixture))
  const items = []
  for await (const item of pool.stream({ act: 'echo', value: 'only' })) items.push(item)
  await pool.close()
  expect(items).toEqual(['only'])
})

describe('the thread transport conforms', () =>
  testTransport({
    test,
    transport: () => threads(fixture),
    unstartable: () => threads(new URL('./missing.js', fixture)),
    lacks: ['streams', 'messages', 'requests'],
  }))

import { once } from 'node:events'
import { Readable } from 'node:stream'
import { expect, test } from 'vitest'
import { keepTail } from '../../src/process/output.js'

test('only the last 8 KB of stderr are kept', async () => {
  const chunks = ['a'.repeat(20_000), 'b'.repeat(5000), 'end']
  const source = Readable.from(chunks.map((text) => Buffer.from(text)))
  const tail = keepTail(source)
  await once(source, 'end')
  expect(tail()).toBe(chunks.join('').slice(-8192))
})

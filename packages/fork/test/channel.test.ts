import { Socket } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { poolOf } from './support.js'

// The worker could run the job and die before that write, whose failure would have the job run again as unread.
test.each([
  ['bytes', Buffer.alloc(600_000)],
  ['text', 'x'.repeat(600_000)],
])('a job of large %s does not end in an empty write', async (_name, input) => {
  const pool = poolOf()
  await pool.run(1)
  const write = vi.spyOn(Socket.prototype, 'write')
  onTestFinished(() => write.mockRestore())
  expect(await pool.run(input)).toHaveLength(600_000)
  const lengths = write.mock.calls.map(([chunk]) => chunk.length)
  expect(lengths).toContain(600_000)
  expect(lengths).not.toContain(0)
})

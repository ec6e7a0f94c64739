import { worker } from '@pool/worker'
import { expect, test, vi } from 'vitest'

test('outside a pool, hooks and messages are harmless', () => {
  const callback = vi.fn()
  worker.onStart(callback)
  worker.onStop(callback)
  worker.onRequest(callback)
  worker.onMessage(callback)()
  worker.send('nobody listens')
  expect(callback).not.toHaveBeenCalled()
  expect(worker).toMatchObject({ id: 0, slot: 0, config: undefined })
})

test('outside a pool, a request rejects and fatal throws', async () => {
  await expect(worker.request('?')).rejects.toThrow('not in a pool')
  expect(() => worker.fatal(new Error('given up'))).toThrow('given up')
})

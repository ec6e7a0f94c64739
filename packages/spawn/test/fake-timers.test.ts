import { spawn, spawnWorker } from '@pool/spawn'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { drive } from './driver.js'
import { fixture, python3 } from './support.js'

const { setTimeout: realTimeout } = globalThis

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'setImmediate', 'queueMicrotask', 'performance'] })
})
afterEach(() => vi.useRealTimers())

/** The usual ways to wait would advance the fake timers. */
async function reported({ all }, name) {
  while (all(name).length === 0) await new Promise((resolve) => realTimeout(resolve, 5))
  return all(name)[0]
}

test('a command starts, and its duration is real', async () => {
  const worker = drive(
    spawn((command) => command),
    { input: ['sleep', 0.05] },
  )
  await reported(worker, 'ready')
  expect((await reported(worker, 'result'))[1].duration).toBeGreaterThan(10)
})

test('a JSON-RPC worker becomes ready, and is killed when it closes its stdout', async () => {
  const worker = drive(spawnWorker([python3, fixture('worker.py')]))
  await reported(worker, 'ready')
  worker.run({ name: 'mute' })
  expect((await reported(worker, 'exit'))[0].error.message).toContain('closed its stdout')
})

import { createPool, globalLimit } from '@pool/core'
import { fakeTransport } from '@pool/core/testing'
import { vi, test as vitest } from 'vitest'
import { range } from '../../../test/support.js'

const LONGEST_RUN = 200_000

export const now = () => Date.now()

export const sleep = (ms, signal?) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms)
    signal?.addEventListener('abort', () => {
      clearTimeout(timer)
      reject(signal.reason)
    })
  })

export const inBackground = (promise) => void promise.catch(() => {})

const pools = []

/** A pool that is destroyed when the simulation ends. Its 'error' events are kept in `faults`. */
export function track(pool) {
  pools.push(pool)
  pool.faults = []
  return pool.on('error', (error) => pool.faults.push(error))
}

async function runClockUntil(promise) {
  const began = now()
  let settled = false
  const end = () => {
    settled = true
  }
  promise.then(end, end)
  for (; ; await vi.advanceTimersToNextTimerAsync()) {
    await vi.advanceTimersByTimeAsync(0)
    if (settled) return promise
    if (vi.getTimerCount() === 0 || now() - began > LONGEST_RUN) {
      const waits = pools
        .map((pool) => pool.stats())
        .map((each) => `${each.queued} queued: ${each.limitedBy}`)
      throw new Error(`It waits for ever. ${waits.join('; ')}`)
    }
  }
}

/** Runs `body` on a fake clock that jumps ahead whenever everything waits, with a global limit of 4. */
export async function simulate(body) {
  vi.useFakeTimers({ now: 0 })
  // Workers' lifetimes are jittered, and a seed has to give the same run each time.
  vi.spyOn(Math, 'random').mockReturnValue(0.5)
  globalLimit.max = 4
  try {
    await runClockUntil(body())
  } finally {
    await runClockUntil(Promise.all(pools.splice(0).map((pool) => pool.destroy())))
    await runClockUntil(sleep(10))
    globalLimit.max = undefined
    globalLimit.background = false
    vi.useRealTimers()
    vi.restoreAllMocks()
  }
}

export const test = (name, body) => vitest(name, () => simulate(body))

/**
 * A pool of fake workers. Its default task takes a number, which it returns at once, or
 * `{ id, ms, deaf, fails, crash }`: it works for `ms`, fails its first `fails` attempts, and returns `id`.
 * `starts` lists every attempt that began.
 */
export function setUp(options?, script?) {
  const starts = []
  const fake = fakeTransport({
    ...script,
    tasks: {
      async default(input, context) {
        const { id, ms, deaf, fails = 0, crash } = typeof input === 'object' ? input : { id: input }
        const { worker, attempt } = context
        starts.push({ id, worker: worker.id, at: now(), changes: worker.changes })
        if (ms) await sleep(ms, deaf ? undefined : context.signal)
        if (crash) worker.crash({ exitCode: 7, stderr: 'last words' })
        if (attempt <= fails) throw new Error(`${id} failed`)
        return id
      },
      async *count(items, { worker }) {
        for (let item = 0; item < items; item++) {
          starts.push({ id: `item ${item}`, worker: worker.id, at: now() })
          yield item
        }
      },
      ask: (message, { worker }) => worker.request(message),
      ...script?.tasks,
    },
  })
  return { pool: track(createPool(fake, options)), fake, starts, started: () => starts.map(({ id }) => id) }
}

/** A pool that has learnt that its tasks are tiny, so that it sends them ahead. */
export async function setUpWarm(options?, script?) {
  const made = setUp(options, { sendsAhead: true, ...script })
  await made.pool.ready()
  await made.pool.map(range(20))
  made.starts.length = 0
  return made
}

export function setUpServers(options?, script?) {
  const fake = fakeTransport({ takes: 'none', ...script })
  return { pool: track(createPool(fake, options)), fake }
}

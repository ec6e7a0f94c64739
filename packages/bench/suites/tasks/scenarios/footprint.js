import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import { createPool } from '@pool/core'
import { fork } from '@pool/fork'
import { openPool, workerPath } from '../pools/index.js'
import { withPool } from './started.js'
import { check, range, time } from './timing.js'

const MB = 2 ** 20

function bytesInUse() {
  // The second collection frees the buffers that the first found dead.
  globalThis.gc()
  globalThis.gc()
  const { heapUsed, external } = process.memoryUsage()
  return heapUsed + external
}

/** The bytes include the promise that `run` returns. */
export const queued = (who, count) =>
  withPool(who, async (pool) => {
    const double = pool.task('double')
    await Promise.all(range(10_000).map((number) => double(number)))
    const promises = range(Number(count)).map(() => null)
    const before = bytesInUse()
    const began = performance.now()
    for (let index = 0; index < promises.length; index++) promises[index] = double(index)
    const queueing = performance.now() - began
    const bytes = (bytesInUse() - before) / count
    const running = await time(async () => {
      for (let index = 0; index < promises.length; index++) check(await promises[index], index * 2)
    })
    return { value: ((queueing + running) / count) * 1000, extras: { bytes } }
  })

export const endless = (who, total) =>
  withPool(who, async ({ pool }) => {
    const count = Number(total)
    function* numbers() {
      for (let number = 0; number < count; number++) yield number
    }
    const extras = {}
    let done = 0
    const took = await time(async () => {
      for await (const { index, value } of pool.task('double').settle(numbers())) {
        check(value, index * 2)
        if (++done === count * 0.1) extras.early = bytesInUse() / MB
        else if (done === count * 0.99) extras.late = bytesInUse() / MB
      }
    })
    check(done, count)
    return {
      value: (count / took) * 1000,
      extras: { ...extras, peak: process.resourceUsage().maxRSS / 1024 },
    }
  })

const rssOf = (pid) => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024

/** A worker that has run one task, beside a `node` that has loaded the same module and only waits. */
export async function idleMemory(who) {
  const bare = spawn(process.execPath, [workerPath('bare.cjs')], { stdio: 'ignore' })
  const pool = await openPool(who, 1)
  const pid = await pool.task('pid')(0)
  await setTimeout(200)
  const value = rssOf(pid)
  const above = value - rssOf(bare.pid)
  bare.kill()
  await Promise.all([once(bare, 'exit'), pool.close()])
  return { value, extras: { above } }
}

/** The parent and both workers together. Asking the workers for their figures is part of what is counted. */
export async function idleCpu() {
  const pool = createPool(fork(workerPath('talk.js')), { size: 2 })
  await pool.ready()
  async function microseconds() {
    const usages = [
      ...(await Promise.all(pool.workers.map((each) => each.request('cpu')))),
      process.cpuUsage(),
    ]
    return usages.reduce((sum, { user, system }) => sum + user + system, 0)
  }
  await pool.task('tally').run()
  await microseconds()
  await setTimeout(300)
  const before = await microseconds()
  const idle = await time(() => setTimeout(3000))
  const used = (await microseconds()) - before
  await pool.close()
  return { value: (used / 1000 / idle) * 100 }
}

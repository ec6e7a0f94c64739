import { fork as forkProcess } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { bullmq, serve } from '@pool/bullmq'
import { createPool } from '@pool/core'
import { fork } from '@pool/fork'
import { Redis } from 'ioredis'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { hasRedisServer, startRedis } from '../../../examples/support/redis-server.js'
import { folderOf } from '../../../test/support.js'

export const fixture = (name) => new URL(`./fixtures/${name}`, import.meta.url)

/** Tests that need redis-server. Without it they are skipped aloud, or fail under CI. */
export function describeWithRedis(name, body) {
  if (hasRedisServer()) return describe(name, body)
  const missing = `${process.env.POOL_REDIS_SERVER || 'redis-server'} is not installed, so the tests of "${name}" cannot run.`
  if (process.env.CI) return test(name, () => expect.fail(missing))
  process.stderr.write(`${missing} They are skipped.\n`)
  return describe.skip(name, body)
}

/** One server for a file's tests. */
export function sharedRedis() {
  const redis = { url: '', port: 0, stop: async () => {} }
  beforeAll(async () => Object.assign(redis, await startRedis()).stop)
  return redis
}

export async function ownRedis(settings = []) {
  const redis = await startRedis(settings)
  onTestFinished(() => redis.stop())
  return redis
}

/** A queue of one test's own, with ways to submit to it, serve it and look into it. All end with the test. */
export function openQueue({ url }, more = {}) {
  const options = { queue: randomUUID(), connection: url, ...more }
  const env = { TASK_LOG: folderOf({ log: '' })('log') }
  const client = new Redis(url).on('error', () => {})
  const prefix = `${options.prefix ?? 'bull'}:${options.queue}:`
  /** The 'error' events of all its pools. A test that expects some takes them out. */
  const errors = []
  onTestFinished(() => {
    client.disconnect()
    expect(errors).toEqual([])
  })

  function start(script, settings) {
    const child = forkProcess(fixture(script), [JSON.stringify(settings)], {
      env: { ...process.env, ...env },
      execArgv: [],
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    })
    const exited = once(child, 'exit')
    onTestFinished(async () => {
      child.kill('SIGKILL')
      await exited
    })
    return Object.assign(child, { exited })
  }

  const log = (event) =>
    readFileSync(env.TASK_LOG, 'utf8')
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line))
      .filter((entry) => entry.event === event)

  return {
    options,
    client,
    prefix,
    errors,
    log,
    labels: (event = 'start') => log(event).map(({ label }) => label),

    pool(poolOptions = {}, queueOptions = {}) {
      const pool = createPool(bullmq({ ...options, ...queueOptions }), poolOptions)
      pool.on('error', (error) => errors.push(error.message))
      onTestFinished(() => pool.destroy())
      return pool
    },

    /** A serving process. */
    async machine(pool = { size: 1 }, queueOptions = {}) {
      const child = start('machine.js', { queue: { ...options, ...queueOptions }, pool })
      child.on('message', ({ error }) => error && errors.push(error))
      await once(child, 'message')
      return child
    },

    submitter: (calls) => start('submitter.js', { queue: options, calls }),

    /** Serves from the test's own process, where the pool can be looked at. */
    serveHere(poolOptions = {}, transport = fork(fixture('tasks.js'), { env })) {
      const pool = createPool(transport, { globalLimit: false, max: 1, ...poolOptions })
      const server = serve(pool, options)
      pool.on('error', (error) => errors.push(error.message))
      onTestFinished(async () => {
        await pool.destroy()
        await server.close()
      })
      return { pool, server }
    },

    waiting: () => client.zcard(`${prefix}prioritized`),
    active: () => client.llen(`${prefix}active`),

    /** The queue's keys, but for those that BullMQ keeps at a fixed size. */
    async leftovers() {
      const keys = (await client.keys(`${prefix}*`)).map((key) => key.slice(prefix.length))
      return keys.filter(
        (key) =>
          ![
            'id',
            'meta',
            'events',
            'marker',
            'pc',
            'stalled',
            'stalled-check',
            'pool:served',
            'pool:fit',
          ].includes(key),
      )
    },
  }
}

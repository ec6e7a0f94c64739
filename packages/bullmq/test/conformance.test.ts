import { bullmq, serve } from '@pool/bullmq'
import { createPool } from '@pool/core'
import { testTransport } from '@pool/core/testing'
import { fork } from '@pool/fork'
import { beforeAll, test } from 'vitest'
import { freePort } from '../../../examples/support/redis-server.js'
import { describeWithRedis, fixture, sharedRedis } from './support.js'

const closedPort = await freePort()

describeWithRedis('bullmq conforms', () => {
  const redis = sharedRedis()
  // The suite makes one transport before Redis is up, only to read what it declares.
  const options = () => ({ queue: 'conformance', connection: { host: '127.0.0.1', port: redis.port } })
  beforeAll(async () => {
    const pool = createPool(fork(fixture('tasks.js')), { size: 2, globalLimit: false })
    const server = serve(pool, options())
    await Promise.all([pool.ready(), server.ready()])
    return async () => {
      await pool.destroy()
      await server.close()
    }
  })

  testTransport({
    test,
    transport: () => bullmq(options()),
    unstartable: () => bullmq({ queue: 'conformance', connection: { host: '127.0.0.1', port: closedPort } }),
    lacks: ['messages', 'requests'],
  })
})

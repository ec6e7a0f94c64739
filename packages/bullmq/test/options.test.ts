import { once } from 'node:events'
import { createServer } from 'node:net'
import { bullmq, serve } from '@pool/bullmq'
import { createPool } from '@pool/core'
import { fork } from '@pool/fork'
import { Cluster } from 'ioredis'
import { describe, expect, onTestFinished, test } from 'vitest'
import { freePort } from '../../../examples/support/redis-server.js'
import { rejection } from '../../../test/support.js'
import { fixture } from './support.js'

const port = await freePort()
const good = { queue: 'tasks', connection: `redis://127.0.0.1:${port}` }
const localPool = () => createPool(fork(fixture('tasks.js')))

describe('options', () => {
  test.each([
    [undefined, "'queue'"],
    [{ ...good, queue: 'a:b' }, "'queue'"],
    [{ ...good, qeue: 'a' }, "no option 'qeue'"],
    [{ queue: 'tasks' }, "'connection'"],
    [{ ...good, connection: ':secret@127.0.0.1' }, /^(?!.*secret).*redis:\/\//],
    [{ ...good, connection: { port, keyPrefix: 'app' } }, "use the option 'prefix'"],
    [{ ...good, connection: new Cluster([], { lazyConnect: true }) }, 'Cluster'],
    [{ ...good, connection: { url: undefined } }, 'where Redis is'],
    [{ ...good, connection: { socket: { host: '127.0.0.1', port } } }, 'where Redis is'],
    [{ ...good, connection: Promise.resolve(good.connection) }, "'connection'"],
    [{ ...good, lostAfter: 5 }, "'lostAfter'"],
  ])('a bad one throws at once and names itself (%#)', (options, message) => {
    expect(() => bullmq(options)).toThrow(message)
    expect(() => serve(localPool(), options)).toThrow(message)
  })

  test('serve takes only an open task pool', async () => {
    expect(() => serve(fork(fixture('tasks.js')), good)).toThrow('a task pool')
    const closed = localPool()
    await closed.close()
    expect(() => serve(closed, good)).toThrow('closed')
  })

  test('what a queue cannot honour is refused, with what to do instead', async () => {
    for (const options of [{ maxRss: '1GB' }, { recycle: { tasks: 1 } }, { onRequest() {} }])
      expect(() => createPool(bullmq(good), options)).toThrow('serving pools')
    await expect(createPool(bullmq(good)).run(1, { key: 'a' })).rejects.toThrow("'key' cannot be used")
  })
})

describe('an unreachable Redis', () => {
  async function silentPort() {
    const server = createServer((socket) => socket.resume().on('error', () => {})).listen(0, '127.0.0.1')
    await once(server, 'listening')
    onTestFinished(() => void server.close())
    return server.address().port
  }

  test.each([
    ['refuses', async () => port, 'ECONNREFUSED'],
    ['is silent', silentPort, 'has not answered'],
  ])(
    'that %s fails tasks and ready() with its address, and closing does not hang',
    async (_, portOf, why) => {
      const port = await portOf()
      const options = { queue: 'tasks', connection: { host: '127.0.0.1', port }, lostAfter: 500 }
      const pool = createPool(bullmq(options))
      const server = serve(localPool(), options)
      for (const error of await Promise.all([pool.run(1), pool.run(2), server.ready()].map(rejection))) {
        expect(error).toMatchObject({
          code: 'ERR_POOL_WORKER_START',
          message: expect.stringMatching(`127.0.0.1:${port}.*${why}`),
        })
      }
      await Promise.all([pool.close(), server.close()])
    },
  )

  test("is an 'error' event of the serving pool when nobody awaits ready()", async () => {
    const pool = localPool()
    const server = serve(pool, good)
    onTestFinished(server.close)
    expect(await new Promise((resolve) => pool.once('error', resolve))).toMatchObject({
      cause: { code: 'ECONNREFUSED' },
    })
  })
})

import { symlinkSync, unlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { cluster } from '@pool/cluster'
import { describe, expect, test } from 'vitest'
import { rejection, until } from '../../../test/support.js'
import { load, post } from './load.js'
import { app, fixture, freePort, lastingFolderOf, script, serve } from './support.js'

const schedulings = ['round-robin', 'shared']

async function expectNoLoss({ pool, port, pids, errors, exits }, kind, change) {
  const old = pids()
  const traffic = load(port, kind)
  await until(() => traffic.outcome.answered > 10)
  await change()
  await until(() => [...traffic.outcome.pids].some((pid) => !old.includes(pid)))
  expect((await traffic.stop()).failures).toEqual([])
  expect(pids().filter((pid) => old.includes(pid))).toEqual([])
  await pool.close()
  expect(errors).toEqual([])
  // Each left by itself, and none was killed at stopTimeout.
  expect(exits.filter(({ exitCode }) => exitCode !== 0)).toEqual([])
}

describe.concurrent('no request fails', () => {
  const cases = ['http', 'https', 'http2', 'secure http2', 'net'].map((kind, index) => [
    kind,
    schedulings[index % 2],
  ])
  test.each([...cases, ['http', 'shared']])('in a reload of %s, %s', async (kind, scheduling) => {
    const site = await serve(app({ KIND: kind }, { scheduling }), { size: 2 })
    await expectNoLoss(site, kind, () => site.pool.reload())
  })

  test('in a reload of HTTP/1 on an HTTP/2 server', async () => {
    const site = await serve(app({ KIND: 'secure http2' }))
    await expectNoLoss(site, 'https', () => site.pool.reload())
  })

  test('in a reload of Express', async () => {
    const site = await serve(cluster(fixture('express.js')))
    await expectNoLoss(site, 'http', () => site.pool.reload())
  })

  test('in a reload of Fastify, whose own SIGTERM handler runs', async () => {
    const site = await serve(cluster(fixture('fastify.js')))
    await expectNoLoss(site, 'http', () => site.pool.reload())
    expect(site.messages.filter((message) => message === 'closed')).toHaveLength(2)
  })

  test.each(schedulings)('in a resize, %s', async (scheduling) => {
    const { pool, port, pids } = await serve(app({}, { scheduling }))
    const traffic = load(port)
    for (const size of [3, 1, 2, 1]) {
      await pool.resize(size)
      expect(pids()).toHaveLength(size)
    }
    expect((await traffic.stop()).failures).toEqual([])
  })

  test.each([{ age: 200 }, { rss: '1MB' }])('in recycling by %o', async (recycle) => {
    const { pool, port, exits } = await serve(app(), { recycle })
    const traffic = load(port)
    await until(() => exits.length >= 2)
    expect((await traffic.stop()).failures).toEqual([])
    expect(exits[0]).toEqual({ reason: 'recycled', exitCode: 0, signal: null })
    await pool.close()
  })
})

describe.concurrent('a reload', () => {
  test.each([
    ['throws', 'round-robin', { name: 'TypeError', message: 'the release is broken' }],
    ['dies', 'round-robin', { name: 'RangeError', code: 'E_APP' }],
    ['dies', 'shared', { name: 'RangeError', code: 'E_APP' }],
  ])('rejects and keeps the old workers when the new code %s, %s', async (fault, scheduling, cause) => {
    const { pool, port, pids } = await serve(app({}, { scheduling }), { size: 2 })
    const old = pids()
    const traffic = load(port)
    const error = await rejection(pool.reload({ env: { FAULT: fault, RELEASE: 'bad' } }))
    expect((await traffic.stop()).failures).toEqual([])
    expect(error).toMatchObject({ code: 'ERR_POOL_RELOAD_FAILED', cause })
    expect(pids()).toEqual(old)
    expect(await post(port)).toMatchObject({ release: 'first' })
  })

  test('gives new code no connection just after it listens', async () => {
    const code = `let connections = 0
      listen().on('connection', () => connections++).on('listening', () => {
        if (process.env.NEW) setTimeout(() => process.send({ connections }), 300)
      })`
    const { pool, port, messages } = await serve(cluster(script(code), { scheduling: 'round-robin' }))
    const traffic = load(port, 'http', [false])
    await pool.reload({ env: { NEW: '1' } })
    await traffic.stop()
    expect(await until(() => messages.find((message) => 'connections' in message))).toEqual({
      connections: 0,
    })
  })

  test('rejects, with no request lost, when the new code never listens', async () => {
    const { pool, port, pids } = await serve(app(), { startTimeout: 5000 })
    const old = pids()
    const traffic = load(port, 'http', [true, false])
    const error = await rejection(pool.reload({ env: { FAULT: 'never listens' } }))
    expect(error).toMatchObject({
      code: 'ERR_POOL_RELOAD_FAILED',
      message: expect.stringMatching(/waiting for the app to listen/),
    })
    expect(await traffic.stop()).toMatchObject({ failures: [], pids: new Set(old) })
  })

  test('that overlaps others ends at the size, on the newest code', async () => {
    const { pool, port, pids } = await serve(app({}, { scheduling: 'round-robin' }), { size: 2 })
    const traffic = load(port)
    const first = pool.reload({ env: { RELEASE: 'second' } })
    await until(() => pids().length === 3)
    await Promise.all([first, ...['third', 'last'].map((name) => pool.reload({ env: { RELEASE: name } }))])
    expect((await traffic.stop()).failures).toEqual([])
    const answers = [await post(port), await post(port)]
    expect(answers.map(({ release }) => release)).toEqual(['last', 'last'])
    expect(answers.map(({ pid }) => pid).sort()).toEqual(pids().sort())
  })

  test('follows a swapped link, and takes a new config', async () => {
    const current = lastingFolderOf({})('current.cjs')
    symlinkSync(script("listen(() => ['one', worker.config])"), current)
    const { pool, port } = await serve(cluster(current, { config: 1 }))
    unlinkSync(current)
    symlinkSync(script("listen(() => ['two', worker.config])"), current)
    expect(await post(port)).toEqual(['one', 1])
    await pool.reload({ config: 2 })
    expect(await post(port)).toEqual(['two', 2])
  })

  test('is what moves a worker to a new release and folder, and a crash is not', async () => {
    const code = 'listen(() => [__dirname, process.cwd()])'
    const [one, two] = [dirname(script(code)), dirname(script(code))]
    const current = lastingFolderOf({})('current')
    symlinkSync(one, current, 'junction')
    const { pool, port, pids, errors } = await serve(cluster(join(current, 'app.cjs'), { cwd: current }))
    unlinkSync(current)
    symlinkSync(two, current, 'junction')
    process.kill(pids()[0], 'SIGKILL')
    await until(() => errors.length > 0)
    expect(await post(port)).toEqual([one, one])
    await pool.reload()
    expect(await post(port)).toEqual([two, two])
  })

  test('waits for the port that an app opens last', async () => {
    const late = await freePort()
    const code = `listen(); setTimeout(() => listen(() => process.pid, ${late}), Number(process.env.DELAY))`
    const { pool, messages, pids } = await serve(cluster(script(code), { env: { DELAY: '0' } }))
    await until(() => messages.length === 2)
    await pool.reload({ env: { DELAY: '2000' } })
    expect([await post(late)]).toEqual(pids())
  })
})

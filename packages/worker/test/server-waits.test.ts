import { EventEmitter } from 'node:events'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { Connections } from '../src/node-internals/connections.js'
import { emptyBacklog } from '../src/server/backlog.js'
import { Readiness } from '../src/server/readiness.js'
import { clock, resetClock } from './manual-clock.js'

vi.mock('../src/runtime/clock.js', async () => (await import('./manual-clock.js')).clockModule)
beforeEach(resetClock)

/** How far the manual clock moves until `wait` resolves. */
async function durationOf(wait) {
  const start = clock.time
  await wait()
  return clock.time - start
}

test.each([
  ['ends when no more connections come', 5, 7],
  ['is bounded under steady load', 100_000, 1025],
])('the wait for an empty backlog %s', async (_name, connections, expected) => {
  let turns = 0
  await emptyBacklog(
    () => Math.min(turns, connections + 1),
    (callback) => callback(++turns),
  )
  expect(turns).toBe(expected)
})

describe('a drain', () => {
  function withIdleConnections(count) {
    const connections = new Connections()
    const server = new EventEmitter()
    connections.watch(server)
    for (let index = 0; index < count; index++) {
      const socket = Object.assign(new EventEmitter(), {
        server,
        parser: {},
        bytesRead: 1,
        writableLength: 0,
      })
      socket.destroy = () => socket.emit('close')
      server.emit('connection', socket)
    }
    return connections
  }

  test.each([
    [30_000, 1000],
    [600, 300],
  ])('with a stopTimeout of %i closes an idle connection after %i ms', async (stopTimeout, expected) => {
    const connections = withIdleConnections(1)
    expect(await durationOf(() => connections.finishRequests(stopTimeout))).toBeCloseTo(expected, -1.5)
  })

  test.each([
    [1, 10],
    [2000, 30],
  ])('of %i connections pauses %i ms between sweeps', async (count, expected) => {
    await withIdleConnections(count).finishRequests(100)
    expect(clock.sleeps[0]).toBeCloseTo(expected, 0)
  })
})

describe('an app', () => {
  function untilReady(setup, appServers) {
    const { moduleLoadList } = process
    Object.defineProperty(process, 'moduleLoadList', { value: [] })
    onTestFinished(() => void Object.defineProperty(process, 'moduleLoadList', { value: moduleLoadList }))
    const readiness = new Readiness(setup, { count: 0, isWaiting: false, ...appServers }, () => {})
    readiness.loaded()
    return readiness.untilReady()
  }

  test('that does not listen is ready after a second', async () => {
    expect(await durationOf(() => untilReady({}, {}))).toBe(1000)
  })

  test('whose listen failed has a second to try again', async () => {
    const failure = { error: new Error('in use'), at: clock.time }
    expect(await durationOf(() => expect(untilReady({}, { failure })).rejects.toThrow('in use'))).toBe(1000)
  })
})

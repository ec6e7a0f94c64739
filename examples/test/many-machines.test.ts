import { expect, onTestFinished, test } from 'vitest'
import { describeWithRedis } from '../../packages/bullmq/test/support.js'
import { freePort, startRedis } from '../support/redis-server.js'
import { runExample } from './support.js'

describeWithRedis('the many-machines example', () => {
  test('counts the primes on two machines, one of which leaves', async () => {
    const { stdout, stderr, exitCode } = await runExample('many-machines')
    expect({ stderr, exitCode }).toEqual({ stderr: '', exitCode: 0 })
    expect(stdout).toContain('There are 348513 primes below 5000000.')
    const [left, stayed] = [...stdout.matchAll(/ran (\d+) tasks/g)].map((match) => Number(match[1]))
    expect(left).toBeGreaterThan(0)
    expect(left + stayed).toBe(50)
  })

  test('uses the Redis that it is given', async () => {
    const redis = await startRedis()
    onTestFinished(redis.stop)
    const { stdout } = await runExample('many-machines', [redis.url], { env: { PATH: '' } })
    expect(stdout).toContain('348513 primes')
  })
})

test('the many-machines example says in one line when it has no Redis', async () => {
  expect(await runExample('many-machines', [], { env: { PATH: '' } })).toMatchObject({
    stderr: expect.stringMatching(/^This example needs Redis.*\n$/),
    exitCode: 1,
  })
  expect(await runExample('many-machines', [`redis://127.0.0.1:${await freePort()}`])).toMatchObject({
    stderr: expect.stringMatching(/^Redis at .*ECONNREFUSED.*\n$/),
    exitCode: 1,
  })
})

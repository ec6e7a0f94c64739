import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { testTransport } from '@pool/core/testing'
import { describe, expect, test } from 'vitest'
import { withEvents } from './broken/tamper.js'
import { conformingFake } from './reference/fake.js'
import { childProcess } from './reference/hosts.js'
import { kinds, lacks, reference } from './reference/transport.js'
import { registered } from './registered.js'

function failToStart() {
  throw new Error('no such program')
}

describe.concurrent.each([
  { sendsAhead: true },
  { reportsStart: true },
  { takes: 'one' },
  { takes: 'none', heartbeatTimeout: 1000 },
  { takes: 'none', sharesSlot: false },
])('the fake transport conforms: %j', (options) => {
  testTransport({
    test,
    transport: () => conformingFake(options),
    unstartable: () => conformingFake({ ...options, onStart: failToStart }),
  })
})

describe.concurrent.each([
  ...Object.values(kinds),
  { sendsAhead: true, requiredActsOnly: true },
  { takes: 'one', requiredActsOnly: true },
])('the reference transport conforms: %j', (options) => {
  testTransport({ test, transport: () => reference(options), lacks })
})

// One test at a time: some block the event loop, and one counts the process's handles.
describe('the reference transport conforms with child processes', () => {
  testTransport({ test, transport: () => reference({ ...kinds.ahead, host: childProcess }), lacks })
})

test("a job may report 'waiting'", async () => {
  const waits = withEvents((events) => ({
    progress(id, value) {
      events.waiting(id, true)
      events.waiting(id, false)
      events.progress(id, value)
    },
  }))
  const [, run] = registered(waits).find(([name]) => name.startsWith('progress comes before'))
  await expect(run()).resolves.toBeUndefined()
})

test('tests are left out by what the transport declares and lacks', () => {
  const names = (options, lacks) =>
    registered({ transport: () => reference(options), lacks })
      .map(([name]) => name)
      .join()
  expect(names(kinds.ahead)).toMatch(/pull.*byte credit.*startBy/)
  expect(names(kinds.many)).not.toMatch(/byte credit|startBy/)
  expect(names(kinds.many, ['streams', 'names'])).not.toMatch(/pull|name chooses/)
  expect(names(kinds.slot)).not.toMatch(/job|ping/)
  expect(() => names(kinds.many, ['stream'])).toThrow(/'lacks'.*'streams'/)
})

test('the suite passes and fails under node:test', async () => {
  const script = fileURLToPath(new URL('../fixtures/under-node-test.js', import.meta.url))
  const runWith = (arg) => promisify(execFile)(process.execPath, ['--test-reporter=tap', script, arg])
  const [good, broken] = await Promise.all([runWith('good'), runWith('broken').catch((error) => error)])
  expect(good.stdout).toMatch(/^ok \d+ - kill\(\) ends a ready worker/m)
  expect(broken.stdout).toMatch(/^not ok \d+ - kill\(\) ends a ready worker/m)
  expect(broken.code).toBe(1)
})

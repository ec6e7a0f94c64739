import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { conformanceTask, fakeTransport, testTransport } from '@pool/core/testing'
import { describe, expect, test } from 'vitest'

const script = {
  onMessage: (message, worker) => worker.send(message),
  onRequest: (message) => message,
}

const tasks = {
  // The real 'crash' and 'spin' would end or block the test's own process.
  default(input, context) {
    if (input.act === 'crash') return context.worker.crash({ exitCode: input.value })
    if (input.act === 'spin') return context.worker.freeze()
    return conformanceTask(input, context)
  },
}

function failToStart() {
  throw new Error('no such program')
}

describe.concurrent.each([
  { tasks, sendsAhead: true },
  { tasks, reportsStart: true },
  { tasks, takes: 'one' },
  { takes: 'none', heartbeatTimeout: 1000 },
  { takes: 'none', sharesSlot: false },
])('the fake transport conforms: %j', (options) => {
  testTransport({
    test,
    transport: () => fakeTransport({ ...script, ...options }),
    unstartable: () => fakeTransport({ ...options, onStart: failToStart }),
  })
})

function register(options) {
  const checks = new Map()
  testTransport({ test: (name, run) => checks.set(name, run), ...options })
  return checks
}

/** The messages with which the suite fails a fake whose launch has been tampered with. */
async function complaintsAbout(tamper, only) {
  const transport = () => {
    const fake = fakeTransport({ ...script, tasks, sendsAhead: true })
    return { ...fake, launch: (context, events) => tamper((told) => fake.launch(context, told), events) }
  }
  const checks = [...register({ transport, patience: 1500 })].filter(([name]) => only.test(name))
  expect(checks).not.toHaveLength(0)
  const outcomes = await Promise.allSettled(checks.map(([, run]) => run()))
  return outcomes.map((outcome) => outcome.reason?.message ?? 'passed').join('\n')
}

const withEvents = (change) => (launch, events) => launch({ ...events, ...change(events) })
const withHandle = (change) => (launch, events) => {
  const handle = launch(events)
  return { ...handle, ...change(handle, events) }
}
const withJobs = (fields) =>
  withHandle((handle) => ({ run: (jobs) => handle.run(jobs.map((job) => ({ ...job, ...fields }))) }))

describe.concurrent('the suite catches', () => {
  test.each([
    [
      'two exits',
      withEvents((events) => ({
        exit(exit) {
          events.exit(exit)
          setImmediate(events.exit, exit)
        },
      })),
      /exits once/,
      "'exit' was reported twice",
    ],
    [
      'a result after the exit',
      withEvents((events) => ({
        exit(exit) {
          events.exit(exit)
          events.result(1, 'late')
        },
      })),
      /whose task waits/,
      "'result' was reported after 'exit'",
    ],
    ['a kill that does nothing', withHandle(() => ({ kill() {} })), /ready worker/, "'exit' after kill()"],
    [
      'a kill that only asks',
      withHandle((handle) => ({ kill: handle.stop })),
      /whose task spins/,
      "'exit' after kill()",
    ],
    [
      'an exit that leaves the process alive',
      withHandle(() => ({ pid: process.ppid })),
      /ready worker/,
      'to be gone',
    ],
    [
      'a report before launch returns',
      (launch, events) => {
        events.ready()
        return launch({ ...events, ready() {} })
      },
      /becomes ready/,
      "'ready' was reported before launch() returned",
    ],
    [
      'two results for one job',
      withEvents((events) => ({
        result(id, value) {
          events.result(id, value)
          events.result(id, value)
        },
      })),
      /JSON values/,
      'unknown or has ended',
    ],
    [
      'a crash that is called idle',
      withEvents((events) => ({ exit: (exit) => events.exit({ ...exit, idle: true }) })),
      /a crash ends/,
      'would run twice',
    ],
    ['a stream that ignores its credit', withJobs({ credit: 1000 }), /credit/, 'beyond its credit'],
    ['a lease that is ignored', withJobs({ startBy: Infinity }), /startBy/, "should end in 'returned'"],
    ['a halt that is ignored', withJobs({ haltOnFailure: false }), /haltOn/, "should end in 'returned'"],
    ['a missing recall', withHandle(() => ({ recall: undefined })), /recall/, 'no recall()'],
  ])('%s', async (_, tamper, only, complaint) => {
    expect(await complaintsAbout(tamper, only)).toContain(complaint)
  })
})

test('the suite catches a worker that holds the process open', async () => {
  const { port1 } = new MessageChannel()
  const holding = withHandle(() => {
    port1.on('message', () => {})
    return {}
  })
  expect(await complaintsAbout(holding, /hold the process/)).toContain('unref()')
  port1.close()
})

test('tests are left out by what the transport declares and lacks', () => {
  const names = (options, lacks) =>
    [...register({ transport: () => fakeTransport(options), lacks }).keys()].join()
  expect(names({ tasks, sendsAhead: true })).toMatch(/stream.*startBy/)
  expect(names({ tasks }, ['streams'])).not.toMatch(/stream|startBy/)
  expect(names({ takes: 'none' })).not.toMatch(/job|ping/)
  expect(() => names({ tasks }, ['stream'])).toThrow(/'lacks'.*'streams'/)
})

test('the suite passes and fails under node:test', async () => {
  const script = fileURLToPath(new URL('../fixtures/under-node-test.js', import.meta.url))
  const runWith = (arg) => promisify(execFile)(process.execPath, ['--test-reporter=tap', script, arg])
  const [good, broken] = await Promise.all([runWith('good'), runWith('broken').catch((error) => error)])
  expect(good.stdout).toMatch(/^ok \d+ - kill\(\) ends a ready worker/m)
  expect(broken.stdout).toMatch(/^not ok \d+ - kill\(\) ends a ready worker/m)
  expect(broken.code).toBe(1)
})

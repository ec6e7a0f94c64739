import * as fc from 'fast-check'

const LIMITS = ['count', 'rate', 'running']

const of = (...values) => fc.constantFrom(...values)
const rarely = (arbitrary) => fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, arbitrary)

const pool = fc.record({
  script: of(
    { sendsAhead: true },
    { sendsAhead: true },
    {},
    { reportsStart: true },
    { takes: 'one' },
    { takes: 'one' },
    { takes: 'none' },
    { takes: 'none', sharesSlot: false },
  ),
  min: of(0, 0, 1, 2),
  max: of(undefined, 2, 3),
  concurrency: rarely(of(2, 3)),
  maxQueue: rarely(of(0, 3)),
  keepAlive: rarely(of(0, 5000)),
  recycle: rarely(of({ tasks: 1 }, { tasks: 3 }, { age: 300 })),
  limits: fc.oneof(fc.subarray(LIMITS), fc.constant(LIMITS)),
  globalLimit: fc.boolean(),
  // Each launch takes the next of these, round and round.
  starts: fc.array(of(0, 0, 10, 40, 700, 'throws', 'killed', 'hangs'), { maxLength: 3 }),
  stopTime: of(0, 0, 30, 2000),
})

const task = fc.record({
  ms: of(0, 0, 1, 20, 300, 1500),
  fails: rarely(of(1, 9)),
  crash: rarely(of(false, true)),
  deaf: fc.boolean(),
  timeout: rarely(of(10, 200)),
  retries: rarely(of({ count: 1, delay: 0 }, { count: 2, delay: 100 })),
  priority: rarely(of(-1, 1)),
  key: rarely(of('a', 'b', 'c')),
  abortAfter: rarely(of(0, 1, 15, 400)),
})

const target = fc.nat(2)
const action = (weight, act, fields = {}) => ({
  weight,
  arbitrary: fc.record({ act: fc.constant(act), after: of(0, 0, 0, 1, 5, 30, 200, 1200), target, ...fields }),
})

const step = fc.oneof(
  action(10, 'run', { task }),
  action(6, 'burst', { task, warm: fc.boolean(), count: of(3, 12) }),
  action(2, 'map', { task, count: of(3, 12) }),
  action(2, 'settle', { task, count: of(3, 12), pause: of(0, 100), take: of(2, 99) }),
  action(3, 'stream', { task, inner: target, take: of(2, 99) }),
  action(3, 'ask', { task, inner: target }),
  action(2, 'kill', { worker: fc.nat(3), frozenFor: of(0, 0, 100) }),
  action(2, 'resize', { size: fc.nat(3) }),
  action(1, 'addWorker'),
  action(1, 'removeWorker'),
  action(2, 'reload', { release: of('good', 'good', 'broken') }),
  action(1, 'pause'),
  action(1, 'resume'),
  action(1, 'limit', { limit: of('count', 'global'), max: of(1, 2, 3) }),
  action(1, 'end', { how: of('close', 'stop', 'destroy') }),
)

/** Some pools that share limits, and what is done to them when. */
export const scenario = fc.record({
  count: of(1, 2, 3),
  pools: fc.array(pool, { minLength: 1, maxLength: 3 }),
  steps: fc.array(step, { maxLength: 30, size: 'max' }),
})

import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { globalLimit } from '@pool/core'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { range } from '../../../../test/support.js'
import { now, simulate, sleep } from '../support.js'
import { scenario } from './scenario.js'
import { World } from './world.js'

// For a longer search: MODEL_RUNS=20000 MODEL_SEED=2 npx vitest run packages/core/test/model
const numRuns = Number(process.env.MODEL_RUNS ?? 200)
const seed = Number(process.env.MODEL_SEED ?? 1)

function newTask(world, spec) {
  return world.tasks.push({ ...spec, starts: 0 }) - 1
}

/** Tiny tasks with the given one in their midst. */
function newTasks(world, { task, count }) {
  return range(count).map((index) => newTask(world, index === 1 ? task : { retries: task.retries }))
}

function optionsOf(member, { timeout, retries, priority, key, abortAfter }) {
  const controller = new AbortController()
  if (abortAfter !== undefined) sleep(abortAfter).then(() => controller.abort('aborted'))
  return {
    timeout,
    retries,
    priority,
    key: member.takes === 'one' ? undefined : key,
    signal: controller.signal,
  }
}

/** Whether something in the scenario explains that a task, or one of a batch, failed with this. */
function isExplained(error, member, spec) {
  const sharesProcess = member.concurrency > 1
  const causes = {
    ERR_POOL_CLOSED: member.ended,
    ERR_POOL_QUEUE_FULL: true,
    ERR_POOL_TIMEOUT: spec.timeout !== undefined || /reload or resize waited/.test(error.message),
    ERR_POOL_WORKER_START: !member.startsWell || member.wasHit || member.wasBroken || sharesProcess,
    ERR_POOL_WORKER_EXITED: spec.crash || member.wasHit || sharesProcess,
  }
  if (error === 'aborted') return spec.abortAfter !== undefined
  return error.code === undefined ? spec.fails !== undefined : causes[error.code]
}

const explain = (world, member, spec) => (error) =>
  world.check(isExplained(error, member, spec), `nothing explains ${error.stack ?? error}`)

async function run(world, member, id) {
  const task = world.tasks[id]
  await member.pool
    .run(id, optionsOf(member, task))
    .then(
      (output) => world.check(output === id && task.starts > 0, `task ${id} gave ${output}`),
      explain(world, member, task),
    )
  task.settledAt = now()
}

const taskActions = {
  run: (world, member, { task }) => run(world, member, newTask(world, task)),
  async burst(world, member, step) {
    // After a tiny task the pool sends the next ones ahead.
    if (step.warm) await run(world, member, newTask(world, {}))
    await Promise.all(newTasks(world, step).map((id) => run(world, member, id)))
  },
  async map(world, member, step) {
    const ids = newTasks(world, step)
    await member.pool
      .map(ids, optionsOf(member, step.task))
      .then((outputs) => expect(outputs).toEqual(ids), explain(world, member, step.task))
    for (const id of ids) world.tasks[id].settledAt = now()
  },
  async settle(world, member, step) {
    const ids = newTasks(world, step)
    const seen = []
    try {
      for await (const { input, ok, value, error } of member.pool.settle(ids, optionsOf(member, step.task))) {
        if (ok) world.check(value === input, `task ${input} gave ${value}`)
        else explain(world, member, { ...world.tasks[input], timeout: step.task.timeout })(error)
        if (seen.push(input) === step.take) return
        await sleep(step.pause)
      }
      world.check(`${seen.sort((a, b) => a - b)}` === `${ids}`, `settle gave ${seen} for ${ids}`)
    } catch (error) {
      explain(world, member, step.task)(error)
    }
  },
  async stream(world, member, { task, take }, inner) {
    world.mayOverflow = true
    let next = 0
    try {
      for await (const item of member.pool.task('count').stream(40, optionsOf(member, task))) {
        world.check(item === next++, `a stream gave ${item} out of turn`)
        const innerTask = item % 20 === 1 && run(world, inner, newTask(world, { key: task.key }))
        // More streams than one overflow worker can rescue do deadlock. The pool has to say so, and the app gives up.
        const gaveUp = await Promise.race([innerTask, world.deadlock])
        if (item === take || gaveUp) return
      }
      world.check(next === 40, 'a stream ended early')
    } catch (error) {
      explain(world, member, task)(error)
    }
  },
  ask(world, member, { task }, inner) {
    world.mayOverflow = true
    const call = world.answers.push(() => run(world, inner, newTask(world, { key: task.key }))) - 1
    return member.pool
      .task('ask')
      .run(call, optionsOf(member, task))
      .catch(explain(world, member, task))
  },
  pause: (_, { pool }) => pool.pause(),
  resume: (_, { pool }) => pool.resume(),
}

const poolActions = {
  async kill(_, member, { worker, frozenFor }) {
    const victim = member.fake.workers[worker % member.fake.workers.length]
    member.wasHit = true
    victim?.freeze()
    if (frozenFor) await sleep(frozenFor)
    victim?.crash({ signal: 'SIGKILL' })
  },
  resize: (world, member, { size }) => member.pool.resize(size).catch(explain(world, member, {})),
  addWorker: (world, member) => member.pool.addWorker().catch(explain(world, member, {})),
  removeWorker: (world, member) => member.pool.removeWorker().catch(explain(world, member, {})),
  async reload(world, member, { release }) {
    member.reloads++
    member.wasBroken ||= release === 'broken'
    await member.pool.reload(release).catch((error) => {
      const mayFail = !member.startsWell || member.wasHit || member.wasBroken
      if (error.code !== 'ERR_POOL_RELOAD_FAILED') explain(world, member, {})(error)
      else world.check(mayFail, `nothing explains ${error.stack}`)
    })
    member.reloads--
  },
  limit(world, _, { limit, max }) {
    world.limits[limit].max = max
    world.highest[limit] = Math.max(world.highest[limit], max)
  },
  async end(world, member, { how }) {
    member.ended = true
    await member.pool[how]()
    world.check(member.fake.workers.length === 0, `${how} resolved with a worker alive`)
  },
}

async function play({ steps, ...plan }) {
  const world = new World(plan)
  subscribe('pool:worker:overflow', world.overflowed)
  await act(world, steps).finally(() => unsubscribe('pool:worker:overflow', world.overflowed))
}

async function act(world, steps) {
  const { members } = world
  const taskPools = members.filter(({ takes }) => takes !== 'none')
  const underWay = []
  for (const step of steps) {
    if (step.after) await sleep(step.after)
    const among = step.act in taskActions ? taskPools : members
    const [member, inner] = [step.target, step.inner].map((index) => among[index % among.length])
    if (member) underWay.push((taskActions[step.act] ?? poolActions[step.act])(world, member, step, inner))
  }

  // With nothing paused and no pool of size 0, all work has to end without the help of close.
  for (const member of taskPools) {
    member.pool.resume()
    if (steps.some(({ act, size }) => act === 'removeWorker' || size === 0))
      underWay.push(poolActions.resize(world, member, { size: 1 }))
  }
  await Promise.all(underWay)
  await Promise.all(taskPools.map(({ pool }) => pool.idle()))
  await Promise.all(members.map((member) => poolActions.end(world, member, { how: 'close' })))

  expect(world.problems).toEqual([])
  for (const { pool } of members) expect(pool.stats()).toMatchObject({ workers: 0, queued: 0, running: 0 })
  expect([globalLimit.used, world.limits.count.used, world.running]).toEqual([0, 0, 0])
}

test(
  'each task settles once, none reruns unasked, limits hold, and nothing is left waiting',
  { timeout: numRuns * 300 },
  () =>
    fc.assert(
      fc.property(scenario, (each) => simulate(() => play(each))),
      { seed, numRuns },
    ),
)

test('a deadlock is noticed when the last task that was not waiting ends in another pool', () => {
  const pool = { script: { sendsAhead: true }, min: 0, concurrency: 2, globalLimit: false, starts: [] }
  const pools = [
    { ...pool, limits: ['running'], stopTime: 0 },
    { ...pool, limits: ['count', 'rate', 'running'], stopTime: 2000, recycle: { tasks: 1 } },
  ]
  const failsSlowly = { ms: 1500, fails: 9, retries: { count: 2, delay: 100 }, priority: -1 }
  const steps = [
    { act: 'run', target: 1, task: {} },
    { act: 'burst', target: 0, task: failsSlowly, count: 3 },
    { act: 'reload', target: 0, release: 'good' },
    { act: 'run', target: 1, task: { priority: -1 } },
    { act: 'stream', after: 30, target: 1, task: { priority: 1 }, inner: 1, take: 2 },
    { act: 'run', target: 0, task: { key: 'a' } },
    { act: 'addWorker', target: 1 },
    { act: 'stream', target: 0, task: { retries: { count: 1, delay: 0 } }, inner: 1, take: 2 },
  ]
  return simulate(() => play({ count: 3, pools, steps }))
})

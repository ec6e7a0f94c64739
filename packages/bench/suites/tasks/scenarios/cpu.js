import work from '../workers/work.cjs'
import { withPool } from './started.js'
import { check, range, time } from './timing.js'

// The periods are prime, so that dealing tasks out in turn is neither lucky nor unlucky by design.
const mixed = (count) => range(count).map((index) => (index % 199 === 50 ? 40 : index % 11 === 3 ? 2 : 0))

/** The milliseconds of each task. */
const lengths = { even: range(120).map(() => 10), short: mixed(2000), long: mixed(12_000) }

/** How many steps this machine does in a millisecond at best. Whatever else it is doing can only slow a sample. */
function stepsPerMillisecond(steps) {
  const times = range(9).map(() => {
    const began = performance.now()
    work.crunch({ id: 0, steps })
    return performance.now() - began
  })
  return steps / Math.min(...times)
}

/** The time that two perfect workers would take, as a percentage of the time taken. */
export function scaling(who, kind) {
  const speed = stepsPerMillisecond(10_000)
  const inputs = lengths[kind].map((length, id) => ({ id, steps: Math.round(length * speed) }))
  const sizes = new Set(inputs.map(({ steps }) => steps))
  const expected = new Map([...sizes].map((steps) => [steps, work.crunch({ steps }).state]))
  const allSteps = inputs.reduce((sum, { steps }) => sum + steps, 0)

  return withPool(who, async (pool) => {
    const crunch = pool.task('crunch')
    async function runAll(some) {
      const outputs = await Promise.all(some.map((input) => crunch(input)))
      for (const { id, steps } of some) {
        check(outputs[id].id, id)
        check(outputs[id].state, expected.get(steps))
      }
    }
    await runAll(inputs.slice(0, inputs.length / 10))
    // A machine's speed drifts, so the yardstick is taken just before and just after.
    const before = stepsPerMillisecond(Math.round(speed * 10))
    const took = await time(() => runAll(inputs))
    const after = stepsPerMillisecond(Math.round(speed * 10))
    return { value: (allSteps / (2 * Math.max(before, after)) / took) * 100 }
  })
}

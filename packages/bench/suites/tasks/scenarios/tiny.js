import { withPool } from './started.js'
import { burstRate, check, checkDoubled, range, steadyRate, time } from './timing.js'

const BURST = 30_000

const allThroughRun = (pool, inputs, options) => {
  const run = pool.task('double')
  return Promise.all(inputs.map(options ? (input) => run(input, options) : (input) => run(input)))
}

const ways = {
  run: allThroughRun,
  timeout: (pool, inputs) => allThroughRun(pool, inputs, { timeout: 60_000 }),
  signal: (pool, inputs) => allThroughRun(pool, inputs, { signal: new AbortController().signal }),
  signals({ task }, inputs) {
    const run = task('double')
    return Promise.all(inputs.map((input) => run(input, { signal: new AbortController().signal })))
  },
  map: ({ pool }, inputs) => pool.task('double').map(inputs),
  async settle({ pool }, inputs) {
    const outputs = inputs.map(() => -1)
    for await (const { index, value } of pool.task('double').settle(inputs)) outputs[index] = value
    return outputs
  },
}

export const burst = (who, way) =>
  withPool(who, async (pool) => ({
    value: await burstRate(BURST, async (count) => checkDoubled(await ways[way](pool, range(count)), count)),
  }))

/** By now V8 has compiled the pool's code, which in a first burst takes its share of the cores. */
export const laterBurst = (who) =>
  withPool(who, async (pool) => {
    const once = () => time(async () => checkDoubled(await allThroughRun(pool, range(BURST)), BURST))
    await once()
    await once()
    return { value: (BURST / (await once())) * 1000 }
  })

async function steady(pool, lanes) {
  const double = pool.task('double')
  return { value: await steadyRate(lanes, async (_, number) => check(await double(number), number * 2)) }
}

export const oneAtATime = (who) => withPool(who, (pool) => steady(pool, 1))

/** A short program's calls, which are over before V8 has compiled much. */
export const firstCalls = (who, count) =>
  withPool(who, async (pool) => {
    const double = pool.task('double')
    async function call(times) {
      for (let number = 0; number < times; number++) check(await double(number), number * 2)
    }
    await call(1000)
    return { value: (count / (await time(() => call(Number(count))))) * 1000 }
  })

export const crowded = (who) => withPool(who, (pool) => steady(pool, 1000), 8)

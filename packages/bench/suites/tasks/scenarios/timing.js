export const range = (length) => Array.from({ length }, (_, index) => index)

export function check(actual, expected) {
  if (actual !== expected) throw new Error(`Got ${actual} in place of ${expected}.`)
}

export function checkDoubled(outputs, count) {
  check(outputs.length, count)
  for (let index = 0; index < count; index++) check(outputs[index], index * 2)
}

/** The milliseconds that `work` takes. */
export async function time(work) {
  const began = performance.now()
  await work()
  return performance.now() - began
}

/** Items a second when `work(count)` does them all at once, after a tenth as many to warm up. */
export async function burstRate(count, work) {
  await work(count / 10)
  return (count / (await time(() => work(count)))) * 1000
}

/**
 * Calls a second when each of `lanes` callers makes its next call as soon as its last has finished: for half a
 * second, after a second to warm up.
 */
export async function steadyRate(lanes, call) {
  async function rate(milliseconds) {
    const end = performance.now() + milliseconds
    let calls = 0
    async function keepCalling(lane) {
      while (performance.now() < end) await call(lane, calls++)
    }
    const took = await time(() => Promise.all(range(lanes).map(keepCalling)))
    return (calls / took) * 1000
  }
  await rate(1000)
  return rate(500)
}

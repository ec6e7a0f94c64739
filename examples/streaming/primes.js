import { setImmediate } from 'node:timers/promises'

function isPrime(number) {
  for (let divisor = 2; divisor * divisor <= number; divisor++) if (number % divisor === 0) return false
  return number > 1
}

/** A generator is a task that streams. It is held back while the parent is not reading. */
export function* twinPrimes(from) {
  for (let number = from; ; number++) if (isPrime(number) && isPrime(number + 2)) yield [number, number + 2]
}

export async function countPrimes(below, { progress, signal }) {
  let count = 0
  for (let number = 1; number <= below; number++) {
    if (isPrime(number - 1)) count++
    if (number % 50_000 !== 0) continue
    progress({ done: number, total: below })
    // A task that pauses now and then can see its signal and stop, which keeps its process for the next task.
    await setImmediate()
    signal.throwIfAborted()
  }
  return count
}

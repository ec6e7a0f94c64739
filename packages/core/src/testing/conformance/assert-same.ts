import assert from 'node:assert/strict'
import { inspect, isDeepStrictEqual } from 'node:util'

/** A value in a failure's message. The suite's large values would bury the message. */
export function brief(value: unknown): string {
  return inspect(value, {
    depth: 4,
    maxStringLength: 80,
    maxArrayLength: 30,
    breakLength: 200,
    compact: true,
  })
}

/** Like `assert.deepEqual`, with a message that gives the rule and both values. */
export function assertSame(actual: unknown, expected: unknown, problem: string): void {
  if (!isDeepStrictEqual(actual, expected))
    assert.fail(`${problem}: expected ${brief(expected)}, got ${brief(actual)}.`)
}

import { setTimeout } from 'node:timers/promises'
import { checkedSettle, checkedStream } from './checked-calls.js'
import type { OutcomeChecker } from './outcome-checker.js'
import { STOP_TIMEOUT, type TaskInput } from './pools.js'
import type { Random } from './random.js'

const MB = 2 ** 20
const LARGE = MB / 2
/** Enough large outputs to pass either bound several times over. */
const LARGE_COUNT = 300

/**
 * The most bytes that may wait unread. Core holds 8 MB for a stream, which one item may pass while the worker
 * has made the next. It holds 32 MB for a `settle`, plus what the workers had made by then. Each may have two
 * outputs in shared memory and one in its pipe, and there are at most three workers and three that a reload replaces.
 */
const BOUNDS = { stream: 8 * MB + 2 * LARGE, settle: 32 * MB + 6 * 3 * LARGE }

/** Follows how many large outputs wait for one consumer, and records a fault if they pass the bound. */
export class Backlog {
  readonly #checker: OutcomeChecker
  readonly #call: keyof typeof BOUNDS
  #read = 0
  #peak = 0

  constructor(checker: OutcomeChecker, call: keyof typeof BOUNDS) {
    this.#checker = checker
    this.#call = call
  }

  /** `total` large outputs have been made so far. */
  made(total: number): void {
    this.#peak = Math.max(this.#peak, total - this.#read)
  }

  /** The consumer has taken one large output. */
  read(): void {
    this.#read++
  }

  check(): void {
    const [bytes, bound] = [this.#peak * LARGE, BOUNDS[this.#call]]
    const { findings, target } = this.#checker
    findings.peak(`MB unread in a ${this.#call}`, bytes / MB)
    if (bytes <= bound) return
    findings.fault(
      `In ${target.name}, ${bytes / MB} MB of a ${this.#call} waited unread, where ${bound / MB} MB may.`,
    )
  }
}

/** Yields once for each large item of a stream whose items turn from tiny to large. */
async function* largeItems(checker: OutcomeChecker, random: Random): AsyncGenerator<void> {
  const backlog = new Backlog(checker, 'stream')
  const largeFrom = random.between(0, 5000)
  const plan = { count: largeFrom + LARGE_COUNT, largeFrom, size: LARGE }
  const onProgress = (index: unknown): void => backlog.made(Number(index) + 1 - largeFrom)
  try {
    for await (const item of checkedStream(checker, plan, { onProgress })) {
      if (item.length < LARGE) continue
      backlog.read()
      yield
    }
  } finally {
    backlog.check()
  }
}

/** Yields once for each large outcome of a `settle` whose outputs turn from tiny to large. */
async function* largeOutcomes(
  checker: OutcomeChecker,
  random: Random,
  ordered: boolean,
): AsyncGenerator<void> {
  const backlog = new Backlog(checker, 'settle')
  const tiny = random.between(0, checker.target.batch)
  const inputs = Array.from(
    { length: tiny + LARGE_COUNT },
    (_, index): Partial<TaskInput> => (index < tiny ? {} : { size: LARGE }),
  )
  const onSettled = ({ done }: { done: number }): void => backlog.made(done - tiny)
  try {
    for await (const { input } of checkedSettle(checker, inputs, { ordered, onSettled })) {
      if (input.size === undefined) continue
      backlog.read()
      yield
    }
  } finally {
    backlog.check()
  }
}

const CALLS = ['stream', 'settle', 'ordered settle'] as const

/** Reads slowly, then stalls, and then walks away or reads the rest. `turn` goes through the kinds of call. */
export async function consumeSlowly(checker: OutcomeChecker, random: Random, turn: number): Promise<void> {
  const call = CALLS[turn % CALLS.length]
  const outputs =
    call === 'stream' ? largeItems(checker, random) : largeOutcomes(checker, random, call !== 'settle')
  const stallAt = random.between(1, 30)
  const walksAway = random.chance(0.7)
  checker.findings.count(`slow consumers: ${call}`)
  let read = 0
  for await (const _ of outputs) {
    if (++read < stallAt) await setTimeout(10)
    if (read !== stallAt) continue
    await setTimeout(random.between(300, 1.5 * STOP_TIMEOUT))
    if (walksAway) break
  }
}

/** Leaves a stream and a `settle` unread, without ending them. Returns a function to call once the pools are closed. */
export async function abandon(
  streams: OutcomeChecker,
  batches: OutcomeChecker,
  random: Random,
): Promise<() => Promise<void>> {
  const [items, outcomes] = [largeItems(streams, random), largeOutcomes(batches, random, false)]
  await Promise.all([items.next(), outcomes.next()])
  return async () => {
    await outcomes.return(undefined)
    for await (const _ of items);
  }
}

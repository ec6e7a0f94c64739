import { PoolError, type Settled, type TaskOptions } from '@pool/core'
import type { OutcomeChecker } from './outcome-checker.js'
import { STOP_TIMEOUT, type TaskInput } from './pools.js'

/** The pool's timer starts a moment apart from the soak's own measure of a pause. */
const CLOCK_SLACK = 50

/** `count` items. Those from `largeFrom` on are padded to `size` characters, and report their index as progress. */
export interface StreamPlan {
  count: number
  largeFrom?: number
  size?: number
}

export function newInput({ tracker }: OutcomeChecker, fields?: Partial<TaskInput>): TaskInput {
  return { id: tracker.issue(), kind: 'quick', ...fields }
}

/** Runs one task and checks its outcome. It never rejects. */
export function checkedRun(
  checker: OutcomeChecker,
  input = newInput(checker),
  task = 'default',
): Promise<void> {
  return checker.target.pool
    .task(task)
    .run(input)
    .then(
      (value) => checker.value(input, {}, value),
      (error) => checker.error(input, {}, error),
    )
}

/** Yields the outcomes of a `settle`, each once it is checked. The consumer may leave early. */
export async function* checkedSettle(
  checker: OutcomeChecker,
  source: AsyncIterable<Partial<TaskInput>> | Iterable<Partial<TaskInput>>,
  options: { ordered: boolean; onSettled?(progress: { done: number }): void },
): AsyncGenerator<Settled<TaskInput, unknown>> {
  const inputs: TaskInput[] = []
  const issue = (fields: Partial<TaskInput>): TaskInput => {
    const input = newInput(checker, fields)
    inputs.push(input)
    return input
  }
  // An iterable that is not async stays so, because the pool then sends the most tasks ahead.
  function* issueEach(all: Iterable<Partial<TaskInput>>): Generator<TaskInput> {
    for (const fields of all) yield issue(fields)
  }
  async function* issueEachAsync(all: AsyncIterable<Partial<TaskInput>>): AsyncGenerator<TaskInput> {
    for await (const fields of all) yield issue(fields)
  }
  const tasks = Symbol.iterator in source ? issueEach(source) : issueEachAsync(source)
  let position = 0
  let isWhole = false
  try {
    for await (const outcome of checker.target.pool.settle(tasks, options)) {
      const input = outcome.input as TaskInput
      const isMisplaced = inputs[outcome.index] !== input || (options.ordered && outcome.index !== position++)
      if (isMisplaced) checker.wrong(input, outcome)
      if (outcome.ok) checker.value(input, {}, outcome.value)
      else checker.error(input, {}, outcome.error)
      yield outcome as Settled<TaskInput, unknown>
    }
    isWhole = true
  } catch (error) {
    checker.wrong(undefined, error)
  } finally {
    // After a whole batch, a task without an outcome stays open, so that the audit reports it as lost.
    if (!isWhole) checker.abandoned(inputs, {})
  }
}

/** Yields a stream's items, each once it is checked. If the stream fails, the error is checked and the items end. */
export async function* checkedStream(
  checker: OutcomeChecker,
  plan: StreamPlan,
  options: TaskOptions = {},
): AsyncGenerator<string> {
  const { target, tracker, findings } = checker
  const input = newInput(checker)
  const changesBefore = target.changes.ended
  let received = 0
  let longestPause = 0
  try {
    for await (const item of target.pool.task('items').stream({ id: input.id, ...plan }, options)) {
      const size = received >= (plan.largeFrom ?? plan.count) ? (plan.size ?? 0) : 0
      if (item !== `${input.id}:${received++}`.padEnd(size, 'x')) checker.wrong(input, item)
      const pausedAt = performance.now()
      yield item as string
      longestPause = Math.max(longestPause, performance.now() - pausedAt)
    }
    if (received !== plan.count) checker.wrong(input, `${received} of ${plan.count} items`)
    findings.count(`${target.name}: streamed`)
  } catch (error) {
    // A change that waits for a worker ends that worker's stream, once the stream is unread for `stopTimeout`.
    const code = error instanceof PoolError && longestPause >= STOP_TIMEOUT - CLOCK_SLACK && error.code
    const isEndedByChange = code === 'ERR_POOL_TIMEOUT' && target.changes.begun > changesBefore
    const isEndedByClose = code === 'ERR_POOL_CLOSED' && target.isClosing
    if (isEndedByChange || isEndedByClose) findings.count(`${target.name}: unread stream ended`)
    else checker.error(input, options, error)
  } finally {
    if (tracker.isOpen(input.id)) tracker.settle(input.id, 1, 1)
  }
}

import { checkedRun, checkedSettle, checkedStream, newInput } from './checked-calls.js'
import type { OutcomeChecker } from './outcome-checker.js'
import type { TaskInput } from './pools.js'
import type { Random } from './random.js'

/** Items this large fill a stream's buffer within a few dozen, so that its worker waits for the consumer. */
const FILLING_ITEM = 256 * 1024

/** Each pool's `settle` takes its inputs from the outcomes of the pool before it. */
export async function settleIntoSettle(stages: OutcomeChecker[], random: Random): Promise<void> {
  async function* inputFor(outcomes: AsyncIterable<unknown>): AsyncGenerator<Partial<TaskInput>> {
    for await (const _ of outcomes) yield { kind: random.chance(0.02) ? 'wait' : 'quick' }
  }
  let inputs: Parameters<typeof checkedSettle>[1] = Array.from(
    { length: random.between(1, 1000) },
    () => ({}),
  )
  for (const stage of stages) inputs = inputFor(checkedSettle(stage, inputs, { ordered: random.chance(0.3) }))
  for await (const _ of inputs);
}

/** A stream's consumer awaits a task of `worker` for each item. The two may be one pool. */
export async function streamAwaitingTasks(
  source: OutcomeChecker,
  worker: OutcomeChecker,
  random: Random,
): Promise<void> {
  const plan = { count: random.between(1, 80), largeFrom: random.between(0, 20), size: FILLING_ITEM }
  for await (const _ of checkedStream(source, plan)) await checkedRun(worker)
}

/** A stream of one pool is the stdin of a command, which prints what it reads. */
export async function streamIntoStdin(
  source: OutcomeChecker,
  commands: OutcomeChecker,
  random: Random,
): Promise<void> {
  const input = newInput(commands, { kind: 'cat', padding: '' })
  async function* lines(): AsyncGenerator<string> {
    for await (const item of checkedStream(source, { count: random.between(1, 5000) })) {
      input.padding += `${item}\n`
      yield `${item}\n`
    }
  }
  const stdin = lines()
  await checkedRun(commands, Object.assign(input, { stdin }))
  // If the command was killed, its stream is still open.
  await stdin.return(undefined)
}

/** Answers the requests of workers by running a task, in the worker's own pool or in another. */
export class RequestRelay {
  readonly #pending = new Set<Promise<void>>()

  /** The pool's `onRequest`. The request is the asking task's id, and the right answer is that id. */
  async answer(id: unknown, pool: OutcomeChecker): Promise<unknown> {
    const task = checkedRun(pool)
    this.#pending.add(task)
    await task
    this.#pending.delete(task)
    return id
  }

  /** Runs tasks that each make a request, and waits also for the answers to workers that were killed. */
  async ask(asker: OutcomeChecker, random: Random): Promise<void> {
    const length = random.between(1, 6)
    await Promise.all(Array.from({ length }, () => checkedRun(asker, newInput(asker), 'ask')))
    await Promise.all(this.#pending)
  }
}

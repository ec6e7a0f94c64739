import { checkValue, is } from '../../support/check.js'
import type { Plan } from '../task.js'
import { optionFor, planner } from './plan.js'
import type { Inputs, SettleOptions } from './types.js'

const inputsRule = is.rule(
  'an array or another iterable of inputs',
  (value) =>
    typeof value === 'object' &&
    value !== null &&
    (Symbol.iterator in value || Symbol.asyncIterator in value),
)

interface Ranked {
  readonly input: unknown
  readonly index: number
  readonly priority: number | undefined
}

function countOf(inputs: Inputs<unknown>): number | undefined {
  if (Array.isArray(inputs)) return inputs.length
  return inputs instanceof Set || inputs instanceof Map ? inputs.size : undefined
}

function rank(inputs: Iterable<unknown>, options: SettleOptions): Ranked[] {
  const ranked = Array.from(inputs, (input, index) => {
    try {
      return { input, index, priority: optionFor(options, 'priority', input) }
    } catch {
      // The function is called again in this input's turn, and its error then fails this input alone.
      return { input, index, priority: undefined }
    }
  })
  return ranked.sort((a, b) => (b.priority ?? 0) - (a.priority ?? 0))
}

/** The inputs of a batch in the order in which they are submitted, each with its index and its plan. */
export class BatchInputs {
  readonly iterator: Iterator<unknown> | AsyncIterator<unknown>
  readonly isAsync: boolean
  /** Known only for an array, a Set or a Map. */
  readonly count: number | undefined
  readonly #ranked: readonly Ranked[] | undefined
  readonly #planner: ReturnType<typeof planner>

  constructor(inputs: Inputs<unknown>, plan: Plan, options: SettleOptions | undefined) {
    checkValue('The inputs of a batch', inputs, inputsRule)
    this.isAsync = Symbol.asyncIterator in inputs
    this.count = countOf(inputs)
    this.#planner = planner(plan, options)
    // Only a few inputs are queued at a time, so priorities alone would hardly change their order. With `ordered`,
    // outcomes that came out of order would pile up.
    if (typeof options?.priority === 'function' && this.count !== undefined && !options.ordered)
      this.#ranked = rank(inputs as Iterable<unknown>, options)
    const source = this.#ranked?.map(({ input }) => input) ?? inputs
    this.iterator =
      Symbol.asyncIterator in source ? source[Symbol.asyncIterator]() : source[Symbol.iterator]()
  }

  /** `turn` counts the inputs that the iterator gave before this one. */
  indexAt(turn: number): number {
    return this.#ranked?.[turn]?.index ?? turn
  }

  /** Throws what a function among the options throws. */
  planAt(turn: number, input: unknown): Plan {
    return this.#planner(input, this.#ranked?.[turn]?.priority)
  }
}

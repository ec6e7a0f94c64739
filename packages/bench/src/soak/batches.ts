import type { TaskOptions } from '@pool/core'
import type { OutcomeChecker } from './outcome-checker.js'
import type { Kind, TaskInput } from './pools.js'
import type { Random } from './random.js'

type Submit = (checker: OutcomeChecker, random: Random, options: TaskOptions) => Promise<void>

/** Most batches are of quick tasks alone, so that tasks are being sent ahead when trouble comes. */
function inputsFor({ target, tracker }: OutcomeChecker, random: Random, rare: Kind[]): TaskInput[] {
  const length = Math.min(random.between(1, target.batch), tracker.room)
  const inputs = Array.from({ length }, (): TaskInput => ({ id: tracker.issue(), kind: 'quick' }))
  for (let changes = random.chance(0.5) ? 0 : random.between(1, 6); changes > 0; changes--) {
    const input = random.pick(inputs)
    if (input === undefined) break
    input.kind = random.pick(rare) ?? 'quick'
    if (target.takes === 'modules' && random.chance(0.5)) {
      input.bytes = Buffer.alloc(random.between(16, 2 ** random.between(8, 20)), `${input.id} `)
    } else if (target.takes !== 'commands') {
      input.padding = `${input.id}é漢`.repeat(random.between(0, 20_000))
    }
  }
  return inputs
}

/** Tasks that share a process share its fate, so a concurrent pool gets none that ends it. */
function withLethal({ target }: OutcomeChecker, random: Random, lethal: Kind[]): Kind[] {
  const isLethal = target.options.concurrency === undefined && random.chance(0.1)
  return ['wait', 'busy', 'throw', ...(isLethal ? lethal : [])]
}

const throughRun: Submit = async (checker, random, shared) => {
  const isVaried = random.chance(0.2)
  const outcomes = inputsFor(checker, random, withLethal(checker, random, ['crash', 'hang'])).map((input) => {
    const options = { ...shared }
    if (input.kind === 'hang') options.timeout = 50
    if (isVaried && random.chance(0.2)) options.priority = random.between(-2, 2)
    if (isVaried && checker.target.takes !== 'commands' && random.chance(0.2))
      options.key = random.between(0, 5)
    return checker.target.pool.run(input, options).then(
      (value) => checker.value(input, options, value),
      (error) => checker.error(input, options, error),
    )
  })
  await Promise.all(outcomes)
}

const throughSettle: Submit = async (checker, random, options) => {
  const inputs = inputsFor(checker, random, withLethal(checker, random, ['crash']))
  const ordered = random.chance(0.3)
  let position = 0
  try {
    for await (const outcome of checker.target.pool.settle(inputs.values(), { ...options, ordered })) {
      const input = outcome.input as TaskInput
      if (inputs[outcome.index] !== input || (ordered && outcome.index !== position++))
        checker.wrong(input, outcome)
      if (outcome.ok) checker.value(input, options, outcome.value)
      else checker.error(input, options, outcome.error)
    }
  } catch (error) {
    if (error !== options.signal?.reason) checker.wrong(undefined, error)
    checker.abandoned(inputs, options)
  }
}

const throughMap: Submit = async (checker, random, options) => {
  const inputs = inputsFor(checker, random, ['wait', 'busy'])
  try {
    const outputs = await checker.target.pool.map(inputs, options)
    for (const [index, input] of inputs.entries()) checker.value(input, options, outputs[index])
  } catch (error) {
    checker.findings.count(`${checker.target.name}: ${checker.explain(undefined, options, error)}`)
    checker.abandoned(inputs, options)
  }
}

const throughStream: Submit = async (checker, random, { signal }) => {
  const input: TaskInput = { id: checker.tracker.issue(), kind: 'quick' }
  const count = random.between(1, 5000)
  const wanted = random.chance(0.3) ? random.between(1, count) : undefined
  let received = 0
  try {
    for await (const item of checker.target.pool.task('items').stream({ id: input.id, count }, { signal })) {
      if (item !== `${input.id}:${received++}`) checker.wrong(input, item)
      if (received === wanted) break
    }
    if (received !== (wanted ?? count)) checker.wrong(input, `${received} of ${wanted ?? count} items`)
    checker.findings.count(`${checker.target.name}: streamed`)
    checker.tracker.settle(input.id, 1, 1)
  } catch (error) {
    checker.error(input, { signal }, error)
  }
}

/** Puts one batch through a pool, in a random way, and waits for all of its outcomes. */
export async function submitBatch(checker: OutcomeChecker, random: Random): Promise<void> {
  const calls = [throughRun, throughRun, throughSettle, throughMap]
  if (checker.target.takes === 'modules') calls.push(throughStream)
  const options: TaskOptions = {}
  if (random.chance(0.1)) options.retries = { count: 2, delay: 1 }
  if (random.chance(0.15)) options.signal = AbortSignal.timeout(random.between(0, 60))
  await random.pick(calls)?.(checker, random, options)
}

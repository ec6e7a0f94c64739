import type { TaskOptions } from '@pool/core'
import type { Judge } from './judge.js'
import type { Random } from './random.js'
import type { Kind, Order } from './subjects.js'

type Way = (judge: Judge, random: Random, options: TaskOptions) => Promise<void>

/** Most batches are of quick tasks alone, so that tasks are being sent ahead when trouble comes. */
function ordersFor({ subject, ledger }: Judge, random: Random, rare: Kind[]): Order[] {
  const length = Math.min(random.between(1, subject.batch), ledger.room)
  const orders = Array.from({ length }, (): Order => ({ id: ledger.issue(), kind: 'quick' }))
  for (let changes = random.chance(0.5) ? 0 : random.between(1, 6); changes > 0; changes--) {
    const order = random.pick(orders)
    if (order === undefined) break
    order.kind = random.pick(rare) ?? 'quick'
    if (subject.takes === 'modules' && random.chance(0.5)) {
      order.bytes = Buffer.alloc(random.between(16, 2 ** random.between(8, 20)), `${order.id} `)
    } else if (subject.takes !== 'commands') {
      order.padding = `${order.id}é漢`.repeat(random.between(0, 20_000))
    }
  }
  return orders
}

/** Tasks that share a process share its fate, so a concurrent pool gets none that ends it. */
function withLethal({ subject }: Judge, random: Random, lethal: Kind[]): Kind[] {
  const isLethal = subject.options.concurrency === undefined && random.chance(0.1)
  return ['wait', 'busy', 'throw', ...(isLethal ? lethal : [])]
}

const throughRun: Way = async (judge, random, shared) => {
  const isVaried = random.chance(0.2)
  const outcomes = ordersFor(judge, random, withLethal(judge, random, ['crash', 'hang'])).map((order) => {
    const options = { ...shared }
    if (order.kind === 'hang') options.timeout = 50
    if (isVaried && random.chance(0.2)) options.priority = random.between(-2, 2)
    if (isVaried && judge.subject.takes !== 'commands' && random.chance(0.2))
      options.key = random.between(0, 5)
    return judge.subject.pool.run(order, options).then(
      (value) => judge.value(order, options, value),
      (error) => judge.error(order, options, error),
    )
  })
  await Promise.all(outcomes)
}

const throughSettle: Way = async (judge, random, options) => {
  const orders = ordersFor(judge, random, withLethal(judge, random, ['crash']))
  const ordered = random.chance(0.3)
  let position = 0
  try {
    for await (const outcome of judge.subject.pool.settle(orders.values(), { ...options, ordered })) {
      const order = outcome.input as Order
      if (orders[outcome.index] !== order || (ordered && outcome.index !== position++))
        judge.wrong(order, outcome)
      if (outcome.ok) judge.value(order, options, outcome.value)
      else judge.error(order, options, outcome.error)
    }
  } catch (error) {
    if (error !== options.signal?.reason) judge.wrong(undefined, error)
    judge.abandoned(orders, options)
  }
}

const throughMap: Way = async (judge, random, options) => {
  const orders = ordersFor(judge, random, ['wait', 'busy'])
  try {
    const outputs = await judge.subject.pool.map(orders, options)
    for (const [index, order] of orders.entries()) judge.value(order, options, outputs[index])
  } catch (error) {
    judge.findings.count(`${judge.subject.name}: ${judge.excuse(undefined, options, error)}`)
    judge.abandoned(orders, options)
  }
}

const throughStream: Way = async (judge, random, { signal }) => {
  const order: Order = { id: judge.ledger.issue(), kind: 'quick' }
  const count = random.between(1, 5000)
  const wanted = random.chance(0.3) ? random.between(1, count) : undefined
  let received = 0
  try {
    for await (const item of judge.subject.pool.task('items').stream({ id: order.id, count }, { signal })) {
      if (item !== `${order.id}:${received++}`) judge.wrong(order, item)
      if (received === wanted) break
    }
    if (received !== (wanted ?? count)) judge.wrong(order, `${received} of ${wanted ?? count} items`)
    judge.findings.count(`${judge.subject.name}: streamed`)
    judge.ledger.settle(order.id, 1, 1)
  } catch (error) {
    judge.error(order, { signal }, error)
  }
}

/** Puts one batch through a pool, in a random way, and waits for all of its outcomes. */
export async function submitBatch(judge: Judge, random: Random): Promise<void> {
  const ways = [throughRun, throughRun, throughSettle, throughMap]
  if (judge.subject.takes === 'modules') ways.push(throughStream)
  const options: TaskOptions = {}
  if (random.chance(0.1)) options.retries = { count: 2, delay: 1 }
  if (random.chance(0.15)) options.signal = AbortSignal.timeout(random.between(0, 60))
  await random.pick(ways)?.(judge, random, options)
}

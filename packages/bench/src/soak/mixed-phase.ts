import { setTimeout } from 'node:timers/promises'
import { inspect } from 'node:util'
import { countLimit, globalLimit } from '@pool/core'
import { submitBatch } from './batches.js'
import { AMPLE, Chaos, isHarm } from './chaos.js'
import type { Findings } from './findings.js'
import { OutcomeChecker } from './outcome-checker.js'
import { openMixedPools, type Target } from './pools.js'
import type { Random } from './random.js'
import type { TaskTracker } from './task-tracker.js'

/** A batch or a change that takes this long is taken to be lost. */
const PATIENCE = 60_000

interface Phase {
  log: string
  tracker: TaskTracker
  findings: Findings
  random: Random
  isOver(): boolean
  /** Whether the load should wait, so that the tracker's room lasts for the whole run. */
  isAhead(): boolean
}

/** Opens the pools, keeps them under load and chaos until it is over, and closes them. */
export async function runMixedPhase({
  log,
  tracker,
  findings,
  random,
  isOver,
  isAhead,
}: Phase): Promise<void> {
  globalLimit.max = AMPLE
  const shared = countLimit(AMPLE)
  const targets = openMixedPools(log, shared)
  const chaos = new Chaos(targets, shared, random.split(), findings)

  const hasWorked = ({ name }: Target): boolean => findings.counts.has(`${name}: right`)

  async function patiently(what: string, work: Promise<unknown>): Promise<void> {
    const finished = new AbortController()
    const isLate = await Promise.race([
      work.then(() => false),
      setTimeout(PATIENCE, true, { signal: finished.signal }),
    ]).finally(() => finished.abort())
    if (isLate)
      findings.fault(`${what} has not finished in ${PATIENCE / 1000} s.${targets.map(describe).join('')}`)
  }

  async function keepLoading(checker: OutcomeChecker, own: Random): Promise<void> {
    while (!isOver()) {
      if (!isAhead()) await patiently(`A batch in ${checker.target.name}`, submitBatch(checker, own))
      // Now and then a pool is left idle, so that its workers retire or give way.
      await setTimeout(own.chance(0.02) ? 700 : own.between(0, checker.target.rest))
    }
  }

  async function keepInjecting(): Promise<void> {
    // A pool whose first workers are all killed rightly takes its code for broken.
    while (!isOver() && !targets.every(hasWorked)) await setTimeout(50)
    while (!isOver()) {
      await setTimeout(chaos.random.between(0, 400))
      chaos.injectFault()
    }
    await patiently('A resize or a reload', Promise.all(chaos.pending))
  }

  const loads = targets.flatMap((target) => {
    target.pool.on('error', (error) => {
      if (!isHarm(target, error)) findings.fault(`${target.name} emitted ${inspect(error)}`)
    })
    target.pool.on('worker:exit', (_, { reason }) => findings.count(`workers gone: ${reason}`))
    const checker = new OutcomeChecker(target, tracker, findings)
    return [keepLoading(checker, random.split()), keepLoading(checker, random.split())]
  })
  try {
    await Promise.all([...loads, keepInjecting()])
    for (const target of targets) {
      if (!hasWorked(target)) findings.fault(`No task in ${target.name} gave a result.`)
    }
    await patiently('Closing', Promise.all(targets.map(({ pool }) => pool.close())))
  } finally {
    await patiently('Destroying', Promise.all(targets.map(({ pool }) => pool.destroy())))
  }
}

function describe({ name, pool }: Target): string {
  const { queued, running, limitedBy } = pool.stats()
  const workers = pool.workers.map(({ pid, state }) => `${pid} ${state}`)
  return `\n  ${name}: ${JSON.stringify({ queued, running, limitedBy, workers })}`
}

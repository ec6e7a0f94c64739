import { setTimeout } from 'node:timers/promises'
import { countLimit, globalLimit } from '@pool/core'
import { submitBatch } from './batches.js'
import { AMPLE, Chaos } from './chaos.js'
import { OutcomeChecker } from './outcome-checker.js'
import { openMixedPools } from './pools.js'
import type { Random } from './random.js'
import { type Phase, Watchdog } from './watchdog.js'

/**
 * Keeps unlike pools that share two limits under batches and chaos. The load waits while `isAhead`, so that the
 * tracker's room lasts for the whole run.
 */
export async function runMixedPhase(phase: Phase, isAhead: () => boolean): Promise<void> {
  const { log, tracker, findings, random, isOver } = phase
  globalLimit.max = AMPLE
  const shared = countLimit(AMPLE)
  const targets = openMixedPools(log, shared)
  const watchdog = new Watchdog(targets, findings)
  const chaos = new Chaos(targets, [shared, globalLimit], random.split(), findings)

  async function keepLoading(checker: OutcomeChecker, own: Random): Promise<void> {
    while (!isOver()) {
      if (!isAhead()) await watchdog.waitFor(`A batch in ${checker.target.name}`, submitBatch(checker, own))
      // Now and then a pool is left idle, so that its workers retire or give way.
      await setTimeout(own.chance(0.02) ? 700 : own.between(0, checker.target.rest))
    }
  }

  const loads = targets.flatMap((target) => {
    const checker = new OutcomeChecker(target, tracker, findings)
    return [keepLoading(checker, random.split()), keepLoading(checker, random.split())]
  })
  try {
    await Promise.all([...loads, watchdog.runChaos(chaos, isOver)])
    await watchdog.close()
  } finally {
    await watchdog.destroy()
  }
}

import type { Scheduler } from '../scheduler.js'
import type { TaskKind } from '../task.js'
import { Batch } from './batch.js'
import { planFor } from './plan.js'
import type { Inputs, MapOptions } from './types.js'

export function map(
  scheduler: Scheduler,
  kind: TaskKind,
  inputs: Inputs<unknown>,
  options?: MapOptions,
): Promise<unknown[]> {
  return new Promise((resolve, reject) => {
    const outputs: unknown[] = []
    const batch: Batch = new Batch(scheduler, planFor(scheduler, kind, 'map', options), inputs, options, {
      finishesAfterInputError: false,
      isFull: () => false,
      hasRoom: (window, active) => active < window,
      collect({ index }, ok, outcome): void {
        if (!ok) {
          batch.stop({ error: outcome })
          return
        }
        // Writing far past the end would turn the array into a slow dictionary.
        while (outputs.length < index) outputs.push(undefined)
        outputs[index] = outcome
      },
      end: (ending) => ('error' in ending ? reject(ending.error) : resolve(outputs)),
    })
    batch.start()
  })
}

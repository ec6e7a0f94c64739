import type { Scheduler } from '../scheduler.js'
import type { Kind } from '../task.js'
import { Feeder } from './feeder.js'
import { planFor } from './plan.js'
import type { Inputs, MapOptions } from './types.js'

export function map(
  scheduler: Scheduler,
  kind: Kind,
  inputs: Inputs<unknown>,
  options?: MapOptions,
): Promise<unknown[]> {
  return new Promise((resolve, reject) => {
    const outputs: unknown[] = []
    const feeder: Feeder = new Feeder(scheduler, planFor(scheduler, kind, 'map', options), inputs, options, {
      goesOn: false,
      room: (appetite, underWay) => appetite - underWay,
      collect({ index }, ok, outcome): void {
        if (!ok) {
          feeder.stop({ error: outcome })
          return
        }
        // Writing far past the end would turn the array into a slow dictionary.
        while (outputs.length < index) outputs.push(undefined)
        outputs[index] = outcome
      },
      end: (ending) => ('error' in ending ? reject(ending.error) : resolve(outputs)),
    })
    feeder.start()
  })
}

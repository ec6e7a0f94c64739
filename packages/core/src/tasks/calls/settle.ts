import type { Scheduler } from '../scheduler.js'
import type { Kind, Task } from '../task.js'
import { Feeder } from './feeder.js'
import { Outlet } from './outlet.js'
import { planFor } from './plan.js'
import type { Inputs, Settled, SettleOptions } from './types.js'

type Outcome = Settled<unknown, unknown>

/** With `ordered`, this many outcomes may wait for a slow earlier one before the batch stops starting tasks. */
const MOST_OUT_OF_ORDER = 1024
/** A large outcome counts as one more for each this many bytes. */
const BYTES_PER_PLACE = 64 * 1024

function outcomeOf({ input, index, attempts, time: duration }: Task, ok: boolean, outcome: unknown): Outcome {
  return ok
    ? { input, index, ok, value: outcome, attempts, duration }
    : { input, index, ok, error: outcome, attempts, duration }
}

export function settle(
  scheduler: Scheduler,
  kind: Kind,
  inputs: Inputs<unknown>,
  options?: SettleOptions,
): Outlet<Outcome> {
  let feeder: Feeder | undefined
  const outlet = new Outlet<Outcome>({ wantMore: () => feeder?.refill(), leave: () => feeder?.stop({}) })
  const early = new Map<number, { outcome: Outcome; places: number }>()
  let earlyPlaces = 0
  let nextIndex = 0

  function deliverInOrder(outcome: Outcome, bytes: number): void {
    if (outcome.index !== nextIndex) {
      const places = 1 + Math.floor(bytes / BYTES_PER_PLACE)
      early.set(outcome.index, { outcome, places })
      earlyPlaces += places
      return
    }
    outlet.push(outcome)
    for (let due = early.get(++nextIndex); due !== undefined; due = early.get(++nextIndex)) {
      early.delete(nextIndex)
      earlyPlaces -= due.places
      outlet.push(due.outcome)
    }
  }

  try {
    feeder = new Feeder(scheduler, planFor(scheduler, kind, 'settle', options), inputs, options, {
      goesOn: true,
      room: (appetite, underWay) =>
        appetite - underWay - outlet.buffered - Math.max(earlyPlaces - MOST_OUT_OF_ORDER, 0),
      collect(task, ok, outcome): void {
        if (options?.ordered) deliverInOrder(outcomeOf(task, ok, outcome), task.inputSize + task.outputSize)
        else outlet.push(outcomeOf(task, ok, outcome))
      },
      end: (ending, aborted) => (aborted ? outlet.abort(ending.error) : outlet.end(ending)),
    })
    feeder.start()
  } catch (error) {
    outlet.end({ error })
  }
  return outlet
}

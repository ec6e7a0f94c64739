import { type Footprint, NOISE } from './footprint.js'
import type { Room } from './room.js'

/** A growing tree is paused this many milliseconds early: about the time to the next sample on a busy machine. */
const LOOKAHEAD = 5
/**
 * Trees that grow side by side would fill the room and all be paused half-way. So a tree that has outgrown its
 * expected size has first claim to this many times what it holds, for as long as it grows.
 */
const CLAIM = 8

/** How far a tree may grow after a stall: into the room that is kept for the largest task, or past the budget. */
export type Exemption = 'reserve' | 'budget'

/** Decides which trees are paused. A tree that is not growing runs on, since its end frees memory. */
export class Pausing {
  /** What each tree held when there was last room for it to grow, less what it has freed since. */
  readonly #granted = new WeakMap<Footprint, number>()
  readonly #exemptions = new WeakMap<Footprint, { readonly kind: Exemption; readonly tasks: number }>()

  /** It lasts until the tree's task ends. */
  exempt(footprint: Footprint, kind: Exemption): void {
    this.#exemptions.set(footprint, { kind, tasks: footprint.worker.tasks })
  }

  exemptionOf(footprint: Footprint): Exemption | undefined {
    const exemption = this.#exemptions.get(footprint)
    return exemption?.tasks === footprint.worker.tasks ? exemption.kind : undefined
  }

  /** Pauses and resumes trees. Returns the bytes that the running ones may gain before one has to be paused. */
  apply(room: Room, reason: () => string): number {
    const busy = room.footprints
      .filter(({ isBusy }) => isBusy)
      .sort((a, b) => b.size - a.size || b.rss - a.rss)
    for (const footprint of room.footprints)
      this.#granted.set(footprint, Math.min(this.#granted.get(footprint) ?? 0, footprint.rss))
    const [largest, ...others] = busy
    if (largest === undefined) return Number.POSITIVE_INFINITY
    const unused = room.bytes - room.held
    const shared = unused - (Math.max(room.reserve, largest.size) - largest.rss)
    let unclaimed = shared
    this.#grant(largest)
    for (const footprint of others) {
      const { rss, rate, pool, worker } = footprint
      const exemption = this.exemptionOf(footprint)
      const step = rate * LOOKAHEAD
      if (exemption === 'budget' || (exemption === 'reserve' ? unused : unclaimed) > step)
        this.#grant(footprint)
      else if (rss > (this.#granted.get(footprint) ?? 0) + NOISE) pool.pause(worker, reason())
      if (rate === 0 || worker.paused) continue
      const expected = footprint.need ?? room.typical(footprint)
      unclaimed -= Math.max(step, (rss > expected ? Math.min(rss * CLAIM, room.reserve) : expected) - rss)
    }
    const mayGrow = room.footprints.some((each) => each !== largest && !each.worker.paused)
    return mayGrow ? Math.max(shared, 0) : Number.POSITIVE_INFINITY
  }

  #grant(footprint: Footprint): void {
    this.#granted.set(footprint, footprint.rss)
    if (footprint.worker.paused) footprint.pool.resume(footprint.worker)
  }
}

import type { MemoryUse } from '../seam/worker.js'
import { now } from '../support/clock.js'
import { readSystemFile } from '../system/read.js'
import { groupMembers } from './proc-table.js'

const MEMBERS_FRESH = 50

function kilobytes(status: string, field: string): number {
  const at = status.indexOf(field)
  return at === -1 ? 0 : Number.parseInt(status.slice(at + field.length, at + field.length + 24), 10) * 1024
}

/** Measures the resident memory of one process tree. */
export class TreeMemory {
  last: MemoryUse = { rss: 0, peak: 0 }
  readonly #pid: number
  #members: number[] = []
  #listedAt = Number.NEGATIVE_INFINITY

  constructor(pid: number) {
    this.#pid = pid
  }

  sample(): MemoryUse {
    if (now() - this.#listedAt > MEMBERS_FRESH) {
      this.#members = groupMembers(this.#pid)
      this.#listedAt = now()
    }
    let rss = 0
    let peak = 0
    for (const pid of this.#members) {
      const status = readSystemFile(`/proc/${pid}/status`)
      rss += kilobytes(status, 'VmRSS:')
      peak += kilobytes(status, 'VmHWM:')
    }
    this.last = { rss, peak: Math.max(peak, this.last.peak) }
    return this.last
  }
}

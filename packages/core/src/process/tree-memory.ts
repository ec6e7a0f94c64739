import { systemClock, type Timer } from '../support/timers.js'
import type { MemoryUse } from '../transport/worker.js'
import { descendantsOf, readRow } from './proc-table.js'
import { listedTreeMemory, type ProcessMemory } from './process-list.js'
import { numberAfter, readSystemFile } from './system-files.js'

/** Between fork and exec a child shows all of its parent's memory as its own, so only the rest counts. */
const EXEC_WITHIN = 500
// A process takes its high-water mark with it, so a growing one is watched closely.
const WHILE_GROWING = 5
const WHILE_STEADY = 20
const GROWTH = 2 ** 20
/** With more trees than this, each is sampled less often. */
const WATCHED_CLOSELY = 4

let watched = 0

function memoryOf(pid: number, shared = 0): ProcessMemory {
  const status = readSystemFile(`/proc/${pid}/status`)
  const bytes = (label: string): number => Math.max(numberAfter(label, status) * 1024 - shared, 0)
  return { pid, rss: bytes('VmRSS:'), highWater: bytes('VmHWM:') }
}

function procTreeMemory(root: number): ProcessMemory[] {
  const time = systemClock.now()
  const members = descendantsOf(root).map(({ pid, parent, isBeforeExec, firstSeen }) =>
    memoryOf(pid, isBeforeExec && time - firstSeen < EXEC_WITHIN ? memoryOf(parent).rss : 0),
  )
  return [memoryOf(root), ...members]
}

/** Measures the resident memory of one process tree. */
export class TreeMemory {
  last: MemoryUse = { rss: 0, peak: 0 }
  readonly #pid: number
  readonly #launchedAt = systemClock.now()
  #highWaters = new Map<number, number>()
  #timer: Timer | undefined

  constructor(pid: number) {
    this.#pid = pid
  }

  sample(): MemoryUse {
    const members =
      process.platform === 'linux' ? procTreeMemory(this.#pid) : listedTreeMemory(this.#pid, this.#launchedAt)
    let rss = 0
    let peak = 0
    for (const member of members) {
      rss += member.rss
      // A mark that has risen was reached since the last sample; an old one did not coincide with the others.
      const hasRisen = member.highWater > (this.#highWaters.get(member.pid) ?? 0)
      peak += Math.max(member.rss, hasRisen ? member.highWater : 0)
    }
    this.#highWaters = new Map(members.map(({ pid, highWater }) => [pid, highWater]))
    this.last = { rss, peak: Math.max(peak, this.last.peak) }
    return this.last
  }

  cpuTime(): number {
    const pid = this.#pid
    const members =
      process.platform === 'linux'
        ? [readRow(pid), ...descendantsOf(pid)]
        : listedTreeMemory(pid, this.#launchedAt)
    return members.reduce((sum, member) => sum + (member?.cpuTime ?? 0), 0)
  }

  /** Samples until `unwatch`. Only on Linux: elsewhere a sample costs a process, so it waits to be asked for. */
  watch(onSample: (use: MemoryUse) => void): void {
    if (process.platform !== 'linux') return
    const sampleAfter = (delay: number): void => {
      this.#timer = systemClock.after(Math.ceil(delay * Math.max(watched / WATCHED_CLOSELY, 1)), tick)
    }
    let before = 0
    const tick = (): void => {
      const use = this.sample()
      sampleAfter(use.rss - before > GROWTH ? WHILE_GROWING : WHILE_STEADY)
      before = use.rss
      onSample(use)
    }
    watched++
    sampleAfter(WHILE_GROWING)
  }

  unwatch(): void {
    if (this.#timer === undefined) return
    watched--
    this.#timer.close()
    this.#timer = undefined
  }
}

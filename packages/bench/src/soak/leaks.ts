import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import type { Findings } from './findings.js'

const MB = 2 ** 20

/** Allowances for what grows and then stops: compiled code, and the allocator's spare pages. */
const ALLOWED_GROWTH = { heap: 8 * MB, rss: 64 * MB }

/** What the system says that this process holds. */
export interface Resources {
  descriptors: number
  /** Its children, and any process with `marker` on its command line, as `pid command`. */
  processes: string[]
}

/** Asks the system, not the pools, so that a process which they have forgotten is found. */
export function heldResources(marker: string): Resources {
  const ps = spawnSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], {
    encoding: 'utf8',
    maxBuffer: 64 * MB,
  })
  if (ps.status !== 0) throw new Error(`The soak needs ps, which failed: ${ps.error?.message ?? ps.stderr}`)
  const processes = [...ps.stdout.matchAll(/^ *(\d+) +(\d+) (.*)$/gm)]
    .filter(([, pid, parent, command]) => {
      return Number(pid) !== ps.pid && (Number(parent) === process.pid || command?.includes(marker))
    })
    .map(([, pid, , command]) => `${pid} ${command}`)
  return { descriptors: readdirSync('/dev/fd').length, processes }
}

/** What is held now that was not held before, in words. */
export function leftOver(before: Resources, after: Resources): string[] {
  const extra = after.descriptors - before.descriptors
  return [
    ...after.processes
      .filter((each) => !before.processes.includes(each))
      .map((each) => `A process is left: ${each}`),
    ...(extra > 0 ? [`Descriptors left open: ${extra}.`] : []),
  ]
}

/** Bytes in use after a collection. `heap` includes buffers. */
export type MemorySample = Record<'heap' | 'rss', number>

export function sampleMemory(): MemorySample {
  if (globalThis.gc === undefined) throw new Error('The soak needs node --expose-gc.')
  globalThis.gc()
  const { heapUsed, external, rss } = process.memoryUsage()
  return { heap: heapUsed + external, rss }
}

/**
 * Compares the second quarter of the run, when all is warm, with the last. Tasks in flight only ever add to a
 * sample, so the lowest of each quarter is the one that shows a leak. Returns the figures in words.
 */
export function checkFlat(samples: MemorySample[], findings: Findings): string {
  const quarter = Math.ceil(samples.length / 4)
  const figures = (['heap', 'rss'] as const).map((kind) => {
    const lowest = (some: MemorySample[]): number => Math.min(...some.map((sample) => sample[kind]))
    const [early, late] = [lowest(samples.slice(quarter, quarter * 2)), lowest(samples.slice(-quarter))]
    const text = `${kind} from ${(early / MB).toFixed(1)} to ${(late / MB).toFixed(1)} MB`
    if (late - early > ALLOWED_GROWTH[kind]) findings.fault(`The parent's memory grew: ${text}.`)
    return text
  })
  return figures.join(', ')
}

import { cgroupMemoryInfo, hostMemoryInfo, type MemoryInfo } from '../../process/free-memory.js'

// A tenth of the memory is left for the system and the parent, within these bounds.
const LEAST_RESERVE = 64 * 2 ** 20
const MOST_RESERVE = 2 ** 30

function usable({ total, free }: MemoryInfo): number {
  return free - Math.min(Math.max(total / 10, LEAST_RESERVE), MOST_RESERVE)
}

/** The bytes that workers which hold `own` now may hold in all. A container's limit outranks a given budget. */
export function budgetNow(given: number | undefined, own: number): number {
  const sources = given === undefined ? [...cgroupMemoryInfo(), hostMemoryInfo(own)] : cgroupMemoryInfo()
  const budgets = sources.map((source) => Math.max(own + usable(source), 0))
  return Math.min(given ?? Number.POSITIVE_INFINITY, ...budgets)
}

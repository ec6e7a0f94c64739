const KEPT = 20

/** What happened, as counts, and what went wrong, in words. */
export class Findings {
  readonly counts = new Map<string, number>()
  /** The first few; one fault can fail thousands of tasks. */
  readonly faults: string[] = []
  faultCount = 0
  /** The highest value of each measure. */
  readonly peaks = new Map<string, number>()

  count(what: string): void {
    this.counts.set(what, (this.counts.get(what) ?? 0) + 1)
  }

  peak(what: string, value: number): void {
    this.peaks.set(what, Math.max(this.peaks.get(what) ?? 0, value))
  }

  fault(what: string): void {
    if (++this.faultCount <= KEPT) this.faults.push(what)
  }
}

const KEPT = 20

/** What happened, as counts, and what went wrong, in words. */
export class Findings {
  readonly counts = new Map<string, number>()
  /** The first few; one fault can fail thousands of tasks. */
  readonly faults: string[] = []
  faultCount = 0

  count(what: string): void {
    this.counts.set(what, (this.counts.get(what) ?? 0) + 1)
  }

  fault(what: string): void {
    if (++this.faultCount <= KEPT) this.faults.push(what)
  }
}

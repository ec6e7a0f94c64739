/** The pools that watch a policy. */
export class Watchers {
  readonly #listeners = new Set<() => void>()

  add(changed: () => void): () => void {
    this.#listeners.add(changed)
    return () => this.#listeners.delete(changed)
  }

  notify(): void {
    for (const changed of this.#listeners) changed()
  }
}

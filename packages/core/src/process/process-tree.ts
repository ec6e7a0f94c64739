import { guard, unguard } from './guard.js'
import { groupsBelow, isGroupAlive, ownGroup, signalTree } from './tree.js'

/**
 * The process groups of a child and its descendants. The child leads a session. A program such as `timeout` makes
 * another group in that session, and a browser that is started detached leads a session of its own.
 */
export class ProcessTree {
  readonly #pid: number
  /** The groups outside the session that end with the tree. Once their parent has gone, nothing else links them. */
  readonly #detached = new Set<number>()
  #paused: readonly number[] = []
  /** Finding the session's other groups takes a listing of all processes, so it is done only once there is a reason. */
  #waitsForSession = false
  #wasKilled = false

  constructor(pid: number) {
    this.#pid = pid
    guard(pid)
  }

  /** Returns whether the child's own group was found. */
  signal(signal: NodeJS.Signals): boolean {
    const pid = this.#pid
    if (!ownGroup) return signalTree(pid, signal)
    const isKill = signal === 'SIGKILL'
    this.#waitsForSession = true
    this.#wasKilled ||= isKill
    // The child is stopped while its descendants are found, so that it starts no more.
    if (isKill) signalTree(pid, 'SIGSTOP')
    const groups = groupsBelow(pid, true)
    const wasFound = signalTree(pid, signal)
    for (const { group, isInSession } of groups) {
      if (isInSession) signalTree(group, signal)
      else this.addDetached(group)
    }
    // A request to end is left to the program, which may close its detached children in its own way.
    if (isKill) for (const group of this.#detached) signalTree(group, signal)
    return wasFound
  }

  /** Returns whether the child's own group was found. */
  setPaused(isPaused: boolean): boolean {
    const signal = isPaused ? 'SIGSTOP' : 'SIGCONT'
    // The child's group is first, so that it starts no further group while the others are being found.
    const wasFound = signalTree(this.#pid, signal)
    if (isPaused) this.#paused = groupsBelow(this.#pid, false).map(({ group }) => group)
    for (const group of this.#paused) signalTree(group, signal)
    if (!isPaused) this.#paused = []
    return wasFound
  }

  /** Does nothing unless the process leads a group. */
  addDetached(pid: number): void {
    if (this.#detached.has(pid) || !signalTree(pid, 0)) return
    this.#detached.add(pid)
    guard(pid)
    if (this.#wasKilled) signalTree(pid, 'SIGKILL')
  }

  removeDetached(pid: number): void {
    if (this.#detached.delete(pid)) unguard(pid)
  }

  /** From now on, `isAlive` also counts the other groups of the session. */
  waitForSession(): void {
    this.#waitsForSession = true
  }

  /** Whether a process is left, after the child has exited. */
  isAlive(): boolean {
    for (const group of this.#detached) if (!isGroupAlive(group)) this.removeDetached(group)
    return (
      this.#detached.size > 0 ||
      isGroupAlive(this.#pid) ||
      (this.#waitsForSession && groupsBelow(this.#pid, true).some(({ isInSession }) => isInSession))
    )
  }

  /** The tree is gone, and its id may be given to a stranger. */
  release(): void {
    for (const group of this.#paused) signalTree(group, 'SIGCONT')
    unguard(this.#pid)
  }
}

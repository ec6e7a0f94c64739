import type { ChildProcess } from 'node:child_process'
import type { Socket } from 'node:net'
import { systemClock, type Timer } from '../support/timers.js'
import type { MemoryUse, WorkerExit } from '../transport/worker.js'
import type { Child } from './child.js'
import { keepTail } from './output.js'
import { OutputPipes } from './output-pipes.js'
import { forgetPriority, prioritize } from './priority.js'
import { ProcessTree } from './process-tree.js'
import { type Branch, branchesOf, ownGroup } from './tree.js'
import { TreeMemory } from './tree-memory.js'

/** What to do with an owned process, and whom to tell. No callback is called before the constructor returns. */
export interface OwnedProcessOptions {
  /** Its scheduling priority, from -20 to 19. */
  nice?: number | undefined
  /** Whether descendants may run on after it exits, until `kill()`. By default they are killed with it. */
  spareSurvivors?: boolean
  /** On Linux, has its memory sampled often enough to know its peak, which is lost when a process exits. */
  onSample?: ((use: MemoryUse) => void) | undefined
  /** It has exited, though its output may be unread. Not called if it never started. */
  onExit?(): void
  /** It has exited, and its descendants have closed its output or are gone. Not called if it never started. */
  onEnd?(exit: WorkerExit): void
  /** Called once, last: its whole tree is gone. `exit.error` is set if it could not be started. */
  onGone(exit: WorkerExit): void
}

/** The system does not say when a process that is not our child ends, so the tree is polled at most this far apart. */
const LONGEST_POLL = 50

/**
 * A child process and its descendants, from launch until the last is gone. They die with this process, even
 * by SIGKILL, and they never hold it open.
 */
export class OwnedProcess<Started extends Child = ChildProcess> {
  /** Undefined if the system refused to start it. */
  readonly child: Started | undefined
  readonly pid: number | undefined
  readonly #options: OwnedProcessOptions
  readonly #tree: ProcessTree | undefined
  readonly #memory: TreeMemory | undefined
  #state: 'running' | 'exited' | 'gone' = 'running'
  #wasSignalled = false
  #fault: { error: unknown } | undefined

  /** `start` calls `startProcess`, or spawns with `detached: ownGroup`. What it throws is reported through `onGone`. */
  constructor(start: () => Started, options: OwnedProcessOptions) {
    this.#options = options
    let child: Started
    try {
      child = start()
    } catch (error) {
      this.#state = 'gone'
      systemClock.nextTurn(() => options.onGone({ error }))
      return
    }
    const { pid } = child
    if (pid === undefined) {
      // A failed spawn gives 'error' and no 'exit'.
      this.#state = 'gone'
      child.on('error', (error) => {
        for (const pipe of pipesOf(child)) pipe.destroy()
        options.onGone({ error })
      })
      return
    }
    this.child = child
    this.pid = pid
    this.#tree = new ProcessTree(pid)
    this.#memory = new TreeMemory(pid)
    if (options.onSample) this.#memory.watch(options.onSample)
    this.#watch(child, pid, this.#tree)
  }

  /** Signals the whole tree. Safe at any time. */
  signal(signal: NodeJS.Signals): void {
    this.#wasSignalled = true
    // On Windows a tree is found through its root, whose id may be reused once it has exited.
    const reachable = ownGroup ? this.#state !== 'gone' : this.#state === 'running'
    // A child that could not be detached leads no group.
    if (reachable && !this.#tree?.signal(signal)) this.child?.kill(signal)
  }

  kill(): void {
    this.signal('SIGKILL')
  }

  /** Stops or continues the whole tree. Returns false on Windows, which has no signal for that. */
  setPaused(isPaused: boolean): boolean {
    if (!ownGroup || this.#state === 'gone') return false
    if (!this.#tree?.setPaused(isPaused)) this.child?.kill(isPaused ? 'SIGSTOP' : 'SIGCONT')
    return true
  }

  /** Names a process that the child has started. If that process is detached, it still ends with the tree. */
  addDescendant(pid: number): void {
    if (this.#state !== 'gone') this.#tree?.addDetached(pid)
  }

  /** A process that `addDescendant` named has exited. */
  removeDescendant(pid: number): void {
    this.#tree?.removeDetached(pid)
  }

  /** The milliseconds of CPU that the tree's live processes, and those that they have waited for, have used. */
  cpuTime(): number {
    return this.#state === 'gone' ? 0 : (this.#memory?.cpuTime() ?? 0)
  }

  /** The tree's resident memory now, and the highest seen. */
  memory(): MemoryUse {
    if (this.#memory === undefined) return { rss: 0, peak: 0 }
    return this.#state === 'gone' ? { rss: 0, peak: this.#memory.last.peak } : this.#memory.sample()
  }

  /** The highest memory seen so far, without taking a sample. */
  get peakRss(): number {
    return this.#memory?.last.peak ?? 0
  }

  /** Its live children, and the orphans of its session, that started at or after a `systemClock` time. Linux only. */
  branches(since = Number.NEGATIVE_INFINITY): Branch[] {
    return this.#state === 'running' && this.pid !== undefined ? branchesOf(this.pid, since) : []
  }

  /** Whether it has any of those `branches`. */
  hasDescendants(since?: number): boolean {
    return this.branches(since).length > 0
  }

  #watch(child: Child, pid: number, tree: ProcessTree): void {
    const stderrTail = keepTail(child.stderr)
    child.unref()
    // A broken pipe says nothing that the exit will not.
    for (const pipe of pipesOf(child)) pipe.on('error', () => {}).unref()
    try {
      prioritize(pid, this.#options.nice)
    } catch (error) {
      this.#fault = { error }
      this.kill()
    }
    child.on('exit', () => {
      if (this.#state !== 'running') return
      this.#state = 'exited'
      if (!this.#options.spareSurvivors) this.kill()
      forgetPriority(pid)
      // Windows may give the id to another process at once.
      if (!ownGroup) tree.release()
      this.#options.onExit?.()
      this.#awaitRest(child, tree, stderrTail)
    })
    // Once a child has started, an 'error' only means that a signal or a message did not reach it.
    child.on('error', () => {})
  }

  /**
   * Waits for the output to end and the tree to be gone. A daemon that has left the tree may hold a pipe open for
   * ever, so the output has also ended once the tree is gone and the pipes have been emptied.
   */
  #awaitRest(child: Child, tree: ProcessTree, stderrTail: () => string): void {
    let exit: WorkerExit | undefined
    let poll: Timer | undefined
    let timesEmptied = 0
    const check = (wait = 1): void => {
      if (this.#state === 'gone') return
      poll?.close()
      if (exit === undefined && (!pipes.areOpen || timesEmptied === 2)) {
        exit = { exitCode: child.exitCode, signal: child.signalCode, stderr: stderrTail(), ...this.#fault }
        this.#options.onEnd?.(exit)
      }
      // Windows cannot follow the descendants of a process that has exited, so there an open pipe stands for them.
      const isHeld = !ownGroup && exit === undefined && !this.#wasSignalled
      if (isHeld || tree.isAlive())
        poll = systemClock.after(wait, () => check(Math.min(wait * 2, LONGEST_POLL)))
      else if (exit !== undefined) this.#gone(child, tree, exit)
      else {
        // End of file usually comes at once. If not, another group of the session may be the one that is writing.
        pipes.empty(() => {
          timesEmptied++
          tree.waitForSession()
          check()
        })
      }
    }
    const pipes = new OutputPipes(
      pipesOf(child).filter((pipe) => pipe !== child.stdin),
      check,
    )
    check()
  }

  #gone(child: Child, tree: ProcessTree, exit: WorkerExit): void {
    this.#state = 'gone'
    this.#memory?.unwatch()
    if (ownGroup) tree.release()
    for (const pipe of pipesOf(child)) pipe.destroy()
    this.#options.onGone(exit)
  }
}

function pipesOf(child: Child): Socket[] {
  // After EMFILE a child has no `stdio` at all.
  return (child.stdio ?? []).filter(Boolean) as Socket[]
}

import type { ChildProcess } from 'node:child_process'
import type { Socket } from 'node:net'
import { Alarm } from '../support/alarm.js'
import { systemClock } from '../support/timers.js'
import type { MemoryUse, WorkerExit } from '../transport/worker.js'
import { guard, unguard } from './guard.js'
import { keepTail } from './output.js'
import { forgetPriority, prioritize } from './priority.js'
import { descendantGroups, hasDescendants, isGroupAlive, otherGroups, ownGroup, signalTree } from './tree.js'
import { TreeMemory } from './tree-memory.js'

/** What to do with an owned process, and whom to tell. No callback is called before the constructor returns. */
export interface OwnedProcessOptions {
  /** Its scheduling priority, from -20 to 19. */
  nice?: number | undefined
  /** Whether descendants may run on after it exits, until `kill()`. By default they are killed with it. */
  spareSurvivors?: boolean
  /** On Linux, has its memory sampled often enough to know its peak, which is lost when a process exits. */
  onSample?: ((use: MemoryUse) => void) | undefined
  /** It has exited and its output has been read, though descendants may live on. Not called if it never started. */
  onEnd?(exit: WorkerExit): void
  /** Called once, last: its whole tree is gone. `exit.error` is set if it could not be started. */
  onGone(exit: WorkerExit): void
}

/** A descendant can hold a pipe open for ever; what the process itself wrote is readable long before this. */
const DRAIN = 25
const LONGEST_POLL = 50

/**
 * A child process and its descendants, from launch until the last is gone. They die with this process, even
 * by SIGKILL, and they never hold it open.
 */
export class OwnedProcess {
  /** Undefined if the system refused to start it. */
  readonly child: ChildProcess | undefined
  readonly pid: number | undefined
  readonly #options: OwnedProcessOptions
  readonly #memory: TreeMemory | undefined
  #state: 'running' | 'exited' | 'gone' = 'running'
  #wasSignalled = false
  #pausedGroups: readonly number[] = []
  #fault: { error: unknown } | undefined

  /** `start` spawns the child, with `detached: ownGroup`. What it throws is reported through `onGone`. */
  constructor(start: () => ChildProcess, options: OwnedProcessOptions) {
    this.#options = options
    let child: ChildProcess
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
      child.once('error', (error) => {
        for (const pipe of pipesOf(child)) pipe.destroy()
        options.onGone({ error })
      })
      return
    }
    this.child = child
    this.pid = pid
    this.#memory = new TreeMemory(pid)
    guard(pid)
    if (options.onSample) this.#memory.watch(options.onSample)
    this.#adopt(child, pid)
  }

  /** Signals the whole tree. Safe at any time. */
  signal(signal: NodeJS.Signals): void {
    // On Windows a tree is found through its root, whose id may be reused once it has exited.
    const reachable = ownGroup ? this.#state !== 'gone' : this.#state === 'running'
    if (!reachable || this.pid === undefined) return
    this.#wasSignalled = true
    // A child that could not be detached leads no group.
    if (!signalTree(this.pid, signal)) this.child?.kill(signal)
    for (const group of otherGroups(this.pid)) signalTree(group, signal)
  }

  kill(): void {
    this.signal('SIGKILL')
  }

  /** Stops or continues the whole tree. Returns false on Windows, which has no signal for that. */
  setPaused(isPaused: boolean): boolean {
    if (!ownGroup || this.#state === 'gone' || this.pid === undefined) return false
    const signal = isPaused ? 'SIGSTOP' : 'SIGCONT'
    // The root's group is first, so that it starts no further group while the others are being found.
    if (!signalTree(this.pid, signal)) this.child?.kill(signal)
    if (isPaused) this.#pausedGroups = descendantGroups(this.pid)
    for (const group of this.#pausedGroups) signalTree(group, signal)
    if (!isPaused) this.#pausedGroups = []
    return true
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

  hasDescendants(): boolean {
    return this.#state === 'running' && this.pid !== undefined && hasDescendants(this.pid)
  }

  #adopt(child: ChildProcess, pid: number): void {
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
    const exited = (): void => {
      if (this.#state !== 'running') return
      if (!this.#options.spareSurvivors && ownGroup) this.kill()
      this.#state = 'exited'
      forgetPriority(pid)
      afterDrain(child, () => {
        const exit = {
          exitCode: child.exitCode,
          signal: child.signalCode,
          stderr: stderrTail(),
          ...this.#fault,
        }
        this.#options.onEnd?.(exit)
        this.#awaitGone(child, pid, exit, 1)
      })
    }
    child.once('exit', exited).on('error', (error) => {
      // When cmd.exe finds no such program, cross-spawn emits this in place of 'exit'.
      if (child.exitCode === null || this.#state !== 'running') return
      this.#fault = { error }
      exited()
    })
  }

  #awaitGone(child: ChildProcess, pid: number, exit: WorkerExit, wait: number): void {
    if (isGroupAlive(pid) || (this.#wasSignalled && otherGroups(pid).length > 0)) {
      systemClock.after(wait, () => this.#awaitGone(child, pid, exit, Math.min(wait * 2, LONGEST_POLL)))
      return
    }
    for (const group of this.#pausedGroups) signalTree(group, 'SIGCONT')
    this.#state = 'gone'
    this.#memory?.unwatch()
    unguard(pid)
    for (const pipe of pipesOf(child)) pipe.destroy()
    this.#options.onGone(exit)
  }
}

function pipesOf(child: ChildProcess): Socket[] {
  // After EMFILE a child has no `stdio` at all.
  return (child.stdio ?? []).filter(Boolean) as Socket[]
}

/** A result can arrive after 'exit', and 'close' never comes while a descendant holds a pipe. */
function afterDrain(child: ChildProcess, then: () => void): void {
  const open = new Set(pipesOf(child).filter((pipe) => pipe !== child.stdin && pipe.readable))
  if (open.size === 0) {
    then()
    return
  }
  const finish = (): void => {
    if (open.size === 0) return
    open.clear()
    alarm.clear()
    then()
  }
  const alarm = new Alarm(systemClock, finish)
  alarm.set(systemClock.now() + DRAIN)
  for (const pipe of open) {
    const ended = (): void => {
      if (open.size === 1 && open.has(pipe)) finish()
      else open.delete(pipe)
    }
    // Backpressure must not leave the process's last words in the pipe.
    const keepFlowing = (): void => {
      if (open.size > 0) pipe.resume()
    }
    pipe.once('end', ended).once('close', ended).on('pause', keepFlowing).resume()
  }
}

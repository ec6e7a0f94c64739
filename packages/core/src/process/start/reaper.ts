import { constants } from 'node:os'
import { systemClock } from '../../support/timers.js'
import { CMemory } from './c-memory.js'
import type { Libc } from './libc.js'

export type ExitListener = (exitCode: number | null, signal: NodeJS.Signals | null) => void

const P_ALL = 0
const WNOHANG = 1
const WEXITED = 4
const WNOWAIT = 0x1000000
const SIGINFO_SIZE = 128
const SIGINFO_PID_OFFSET = 16

function signalName(number: number): NodeJS.Signals {
  const name = Object.entries(constants.signals).find(([, each]) => each === number)?.[0]
  return (name ?? `SIG${number}`) as NodeJS.Signals
}

/** Collects the exit status of the children that `posix_spawn` started, and leaves Node's own children to Node. */
export class Reaper {
  readonly #libc: Libc
  readonly #memory: CMemory
  readonly #info: number
  readonly #listeners = new Map<number, ExitListener>()
  /** Jest gives a test a copy of `process`, and the copy gets no signals. */
  readonly #process: NodeJS.Process = process.getBuiltinModule('node:vm').runInThisContext('process')

  constructor(libc: Libc) {
    this.#libc = libc
    this.#memory = new CMemory(libc, SIGINFO_SIZE)
    this.#info = this.#memory.take(SIGINFO_SIZE)
  }

  /** To be called before a child is started, because the child may exit at once. */
  listen(): void {
    if (!this.#process.listeners('SIGCHLD').includes(this.#reap)) this.#process.on('SIGCHLD', this.#reap)
  }

  watch(pid: number, listener: ExitListener): void {
    this.#listeners.set(pid, listener)
  }

  // One signal can stand for many exits. Asking after every child would be slow with a thousand, so the system is
  // asked which child has exited. If it names one of Node's, that one hides the rest, and all are asked after.
  readonly #reap = (): void => {
    const reports: (() => void)[] = []
    for (let pid = this.#firstExited(); pid !== 0; pid = this.#firstExited()) {
      if (this.#listeners.has(pid) && this.#collect(pid, reports)) continue
      for (const each of this.#listeners.keys()) this.#collect(each, reports)
      break
    }
    for (const report of reports) report()
    if (this.#listeners.size === 0) systemClock.nextTurn(this.#stopIfIdle)
  }

  readonly #stopIfIdle = (): void => {
    if (this.#listeners.size === 0) this.#process.off('SIGCHLD', this.#reap)
  }

  /** Returns 0 if no child has exited. */
  #firstExited(): number {
    if (this.#libc.call('waitid', P_ALL, 0, this.#info, WEXITED | WNOHANG | WNOWAIT) !== 0) return 0
    return this.#memory.intAt(this.#info + SIGINFO_PID_OFFSET)
  }

  #collect(pid: number, reports: (() => void)[]): boolean {
    if (this.#libc.call('waitpid', pid, this.#info, WNOHANG) !== pid) return false
    const listener = this.#listeners.get(pid) as ExitListener
    this.#listeners.delete(pid)
    const status = this.#memory.intAt(this.#info)
    const signal = status & 0x7f
    reports.push(() =>
      signal === 0 ? listener((status >> 8) & 0xff, null) : listener(null, signalName(signal)),
    )
    return true
  }
}

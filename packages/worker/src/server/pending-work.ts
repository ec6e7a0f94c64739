import { Socket } from 'node:net'
import {
  type ActiveHandle,
  activeHandles,
  hasActiveRequests,
  isHttpClient,
} from '../node-internals/process-state.js'
import { setTimeout } from '../runtime/clock.js'

/** In milliseconds. Short beside a worker's start, so that it adds little to a reload. */
const CHECK_INTERVAL = 10

/**
 * Waits for the work that follows the last response, in an app that has no shutdown code. Under plain `node` the
 * process would exit when nothing holds it open, but most apps have an interval or a database connection that always
 * does. So those stop holding it, and what is left is work.
 */
export class PendingWork {
  /** Intervals, and timers that are too long to wait for. */
  readonly #lasting = new Set<WeakRef<NodeJS.Timeout>>()
  readonly #collected = new FinalizationRegistry<WeakRef<NodeJS.Timeout>>((ref) => this.#lasting.delete(ref))
  /** For each outgoing connection, its `bytesRead` at the last write. */
  readonly #readAtWrite = new WeakMap<Socket, number>()
  #startUpHandles = new WeakSet<ActiveHandle>()
  /** The fewest other timers that the app has been seen with. A poller that sets its own next timer is among them. */
  #restingTimers = Number.POSITIVE_INFINITY

  constructor(stopTimeout: number) {
    this.#watchConnections()
    for (const name of ['setInterval', 'setTimeout'] as const) {
      const shortest = name === 'setInterval' ? 0 : stopTimeout
      globalThis[name] = new Proxy(globalThis[name], {
        apply: (start, self, args): NodeJS.Timeout => {
          const timer = Reflect.apply(start, self, args)
          if (!(Number(args[1] ?? 0) < shortest)) this.#addLasting(timer)
          return timer
        },
      }) as never
    }
  }

  /** Call it when the app has started. */
  noteStartUp(): void {
    this.#startUpHandles = new WeakSet(activeHandles())
  }

  /** Call it now and then while the app serves. `ofNode` of the timers are Node's own. */
  countTimers(ofNode: number): void {
    const holding = this.#unrefLasting()
    this.#restingTimers = Math.min(this.#restingTimers, countTimers() - ofNode)
    for (const timer of holding) timer.ref()
  }

  #watchConnections(): void {
    const readAtWrite = this.#readAtWrite
    const { write } = Socket.prototype
    Socket.prototype.write = function (this: Socket, ...args: unknown[]): boolean {
      if (!Reflect.get(this, 'server')) readAtWrite.set(this, this.bytesRead)
      return Reflect.apply(write, this, args)
    }
  }

  finished(): Promise<void> {
    const released = new Set<ActiveHandle>()
    const isBusy = (): boolean => {
      this.#unrefLasting()
      let hasWork = false
      for (const handle of new Set([...activeHandles(), ...released])) {
        if (this.#isWorking(handle)) {
          hasWork = true
          if (released.delete(handle)) handle.ref?.()
        } else {
          released.add(handle)
          handle.unref?.()
        }
      }
      return hasWork || hasActiveRequests()
    }
    return new Promise((resolve) => {
      process.on('beforeExit', () => isBusy() || resolve())
      // An app with a poller never gets to 'beforeExit'.
      const check = (): void => {
        const resting = this.#restingTimers
        if (!isBusy() && resting > 0 && Number.isFinite(resting) && countTimers() <= resting) resolve()
        else setTimeout(check, CHECK_INTERVAL).unref()
      }
      check()
    })
  }

  #isWorking(handle: ActiveHandle): boolean {
    if (handle instanceof Socket)
      return !handle.destroyed && (this.#awaitsReply(handle) || isHttpClient(handle) || handle.connecting)
    // A child process that a request has started is work. A watcher or a UDP socket never ends by itself.
    return (
      Reflect.get(handle, 'exitCode') === null &&
      Reflect.get(handle, 'signalCode') === null &&
      !this.#startUpHandles.has(handle)
    )
  }

  /** Whether a connection's last event was a write. One that has never been answered, such as stdout, awaits nothing. */
  #awaitsReply(socket: Socket): boolean {
    return socket.bytesRead > 0 && this.#readAtWrite.get(socket) === socket.bytesRead
  }

  #addLasting(timer: NodeJS.Timeout): void {
    const ref = new WeakRef(timer)
    this.#lasting.add(ref)
    this.#collected.register(timer, ref)
  }

  /** Returns the timers that were holding the process open. */
  #unrefLasting(): NodeJS.Timeout[] {
    const holding = Array.from(this.#lasting, (ref) => ref.deref()).filter((timer) => timer?.hasRef())
    return (holding as NodeJS.Timeout[]).map((timer) => timer.unref())
  }
}

function countTimers(): number {
  return process.getActiveResourcesInfo().filter((name) => name === 'Timeout').length
}

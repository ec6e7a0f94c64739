import type { LaunchContext } from '../transport/transport.js'
import type { Job, Reply, ServerEvents, TaskEvents, TaskHandle, WorkerExit } from '../transport/worker.js'
import { FakeJobs } from './fake-jobs.js'
import type { FakeOptions, FakeWorker } from './fake-types.js'

type Events = TaskEvents & ServerEvents

export interface FakeLaunch {
  readonly options: FakeOptions
  readonly context: LaunchContext
  readonly events: Events
  readonly changes: readonly unknown[]
  /** The job of a one-shot worker. */
  readonly job: Job | undefined
  /** The transport's list of live workers. */
  readonly workers: FakeWorker[]
}

/** One direction of a pipe: in order, and never before the next turn of the event loop. */
function pipe(): (deliver: () => void) => void {
  const queue: (() => void)[] = []
  const flush = (): void => {
    for (const deliver of queue.splice(0)) deliver()
  }
  return (deliver) => {
    if (queue.push(deliver) === 1) setImmediate(flush)
  }
}

/** Starts a worker that lives in this process and follows the script. */
export function launchFake({ options, context, events, changes, job, workers }: FakeLaunch): TaskHandle {
  const toPool = pipe()
  const toWorker = pipe()
  const messages: unknown[] = []
  const requests = new Map<number, PromiseWithResolvers<unknown>>()
  const slotFree = Promise.withResolvers<void>()
  let state: 'running' | 'frozen' | 'exited' = 'running'
  let stopping: 'no' | 'asked' | 'begun' = 'no'
  let lastRequest = 0
  let rss = 0
  let peak = 0
  let resumed: PromiseWithResolvers<void> | undefined

  function report(emit: (events: Events) => void): void {
    if (state === 'running') toPool(() => emit(events))
  }

  function receive(act: () => void): void {
    toWorker(() => state === 'running' && act())
  }

  function exit(how: WorkerExit): void {
    if (state === 'exited') return
    state = 'exited'
    jobs.die()
    workers.splice(workers.indexOf(worker), 1)
    toPool(() => events.exit(how))
  }

  function runHook(hook: () => unknown, then: () => void): void {
    new Promise((resolve) => resolve(hook())).then(
      () => state === 'running' && then(),
      (error) => state === 'running' && exit({ exitCode: 1, error }),
    )
  }

  function stopIfDue(): void {
    if (stopping !== 'asked' || !jobs.isIdle) return
    stopping = 'begun'
    if (options.takes === 'none') report((pool) => pool.released())
    runHook(
      () => options.onStop?.(worker),
      () => exit({ exitCode: 0 }),
    )
  }

  async function start(): Promise<void> {
    await options.onStart?.(worker)
    if (!context.slotTaken) return
    report((pool) => pool.held())
    await slotFree.promise
  }

  function becomeReady(): void {
    if (stopping !== 'no') return
    report((pool) => pool.ready())
    if (job === undefined) return
    jobs.add([job])
    stopping = 'asked'
  }

  async function answer(id: number, message: unknown): Promise<void> {
    let reply: Reply
    try {
      reply = { ok: true, value: await options.onRequest?.(message, worker) }
    } catch (error) {
      reply = { ok: false, error }
    }
    report((pool) => pool.reply(id, reply))
  }

  const worker: FakeWorker = {
    ...context,
    changes,
    messages,
    get rss() {
      return rss
    },
    set rss(bytes) {
      rss = bytes
      peak = Math.max(peak, bytes)
    },
    cpuTime: 0,
    get paused() {
      return resumed !== undefined
    },
    whilePaused: () => resumed?.promise ?? Promise.resolve(),
    get exited() {
      return state === 'exited'
    },
    freeze(): void {
      if (state === 'running') state = 'frozen'
      jobs.die()
    },
    crash: (how = { exitCode: 1 }) => exit(how),
    send: (message) => report((pool) => pool.message(message)),
    request(message): Promise<unknown> {
      const id = ++lastRequest
      const request = Promise.withResolvers<unknown>()
      requests.set(id, request)
      report((pool) => pool.request(id, message))
      return request.promise
    },
  }
  const jobs = new FakeJobs(worker, options, report, stopIfDue)
  workers.push(worker)
  receive(() => runHook(start, becomeReady))

  return {
    run: (batch) => receive(() => jobs.add(batch)),
    cancel: (id, reason) =>
      receive(() => {
        const isStartingUp = job !== undefined && stopping === 'no'
        if (isStartingUp) exit({ exitCode: null, signal: 'SIGTERM', idle: true })
        else jobs.cancel(id, reason)
      }),
    pull: (id, count, bytes) => receive(() => jobs.pull(id, count, bytes)),
    recall: () => receive(() => jobs.recall()),
    ping: () => receive(() => report((pool) => pool.pong())),
    proceed: () => receive(slotFree.resolve),
    request: (id, message) => receive(() => void answer(id, message)),
    kill: () => exit({ exitCode: null, signal: 'SIGKILL' }),
    stop: () =>
      receive(() => {
        if (stopping === 'no') stopping = 'asked'
        stopIfDue()
      }),
    send: (message) =>
      receive(() => {
        messages.push(message)
        options.onMessage?.(message, worker)
      }),
    reply: (id, reply) =>
      receive(() => {
        if (reply.ok) requests.get(id)?.resolve(reply.value)
        else requests.get(id)?.reject(reply.error)
        requests.delete(id)
      }),
    setPaused(isPaused): boolean {
      resumed?.resolve()
      resumed = isPaused ? Promise.withResolvers<void>() : undefined
      return true
    },
    cpuTime: () => worker.cpuTime,
    memory: () => ({ rss: worker.rss, peak }),
  }
}

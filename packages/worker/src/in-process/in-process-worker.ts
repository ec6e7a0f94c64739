import { type RealClock, useClock } from '../runtime/clock.js'
import { moduleTasks } from '../runtime/module-tasks.js'
import { ParentChannel } from '../runtime/parent-channel.js'
import { TaskRunner } from '../runtime/task-runner.js'
import { WorkerRuntime } from '../runtime/worker-runtime.js'
import { Frame, type Setup } from '../wire/frame.js'
import { FrameReader } from '../wire/frame-reader.js'
import { decode, encode } from '../wire/values.js'
import { loadAfresh } from './load-afresh.js'
import { outsideWorkers, SharedProcess } from './shared-process.js'

interface Parent {
  readonly setup: Setup
  readonly clock: RealClock
  /** Loads the module in place of Node, as a test runner with mocks must. */
  readonly load: (() => unknown) | undefined
  read(bytes: Buffer): void
  exited(exitCode: number | null): void
}

interface InProcessWorker {
  write(bytes: Uint8Array): void
  /** The worker starts and reports nothing more. Code that is running goes on. */
  abandon(): void
}

/** `exit` throws after it has reported the end, and that error is for the user's code only. */
function ignoreExit(): void {}

/** Starts a task worker in this process. Frames cross as bytes and a turn later, as they do through a pipe. */
export function startInProcessWorker({ setup, clock, load, read, exited }: Parent): InProcessWorker {
  useClock(clock)
  const toParent = (action: () => void): void => clock.nextTurn(() => outsideWorkers(action))
  const toWorker = (action: () => void): void => clock.nextTurn(() => host.enter(action))
  const host = new SharedProcess((exitCode) => toParent(() => exited(exitCode)))
  const channel = new ParentChannel({
    // Collecting garbage would set flags for the whole process.
    setup: { ...setup, config: decode(encode(setup.config, 'config')), memoryLimited: false },
    write(bytes) {
      const copy = Buffer.from(bytes)
      toParent(() => read(copy))
    },
  })
  const runner = new TaskRunner(channel, { unsignalled: () => [], afterExits: (_children, done) => done() })
  const runtime = new WorkerRuntime(channel, runner, host)

  function crash(error: unknown): void {
    runtime.reportCrash(error)
    host.end(1)
  }

  const reader = new FrameReader({
    frame(type, id, detail, value): void {
      if (runner.receive(type, id, detail, value)) return
      if (type === Frame.Stop) runtime.stop().catch(ignoreExit)
      else runtime.receive(type, id, detail, value)
    },
    garbage: crash,
  })

  async function start(): Promise<void> {
    const runTask = await moduleTasks(setup.module, (path) => loadAfresh(path, load))
    await runtime.start()
    channel.send(Frame.Ready)
    host.enter(() => runner.begin(runTask))
  }

  toWorker(() => void start().catch(crash))
  return {
    write(bytes) {
      const copy = Buffer.from(bytes)
      toWorker(() => {
        reader.push(copy)
        runner.afterRead()
      })
    },
    abandon: () => toWorker(() => host.end(null)),
  }
}

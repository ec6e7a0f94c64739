import { Frame } from '../wire/frame.js'
import { Children } from './children.js'
import { nextTick, nextTurn, now, setImmediate } from './clock.js'
import { moduleTasks } from './module-tasks.js'
import { ParentChannel } from './parent-channel.js'
import { printThroughParent } from './printing.js'
import { runScript, scriptProtocol } from './script-protocols.js'
import { TaskRunner } from './task-runner.js'
import { WorkerRuntime } from './worker-runtime.js'

function exitOnUncaught(runtime: WorkerRuntime): void {
  function exit(error: unknown): void {
    runtime.reportCrash(error)
    // The exit waits a tick, so that the module's own listeners can log the error.
    nextTick(() => process.exit(1))
  }
  process.on('uncaughtException', exit)
  process.on('unhandledRejection', (reason) => {
    // If the module has its own 'unhandledRejection' listener, an unhandled rejection does not fail the task.
    if (process.listenerCount('unhandledRejection') === 1) exit(reason)
  })
}

/** Makes this process a worker that runs the tasks of the module that its parent names. */
export async function runTaskWorker(): Promise<void> {
  const startedAt = now() - process.uptime() * 1e3
  const channel = new ParentChannel()
  const { module, cwd, protocol: protocolName, parentSignals } = channel.setup
  const runner = new TaskRunner(channel, new Children(channel))
  const runtime = new WorkerRuntime(channel, runner)
  const protocol =
    protocolName === undefined ? undefined : scriptProtocol(protocolName, { channel, runtime, runner })
  runtime.provideSend((message) => protocol?.intercept(message))
  process.disconnect = () => void runtime.stop()
  exitOnUncaught(runtime)
  for (const signal of parentSignals) process.on(signal, () => channel.send(Frame.Stop))
  // Opening the socket takes milliseconds. After two turns, a module that loads synchronously has been reported
  // ready, so the parent prepares the first job in the meantime.
  setImmediate(() =>
    setImmediate(() => {
      printThroughParent(channel)
      channel.listen({
        frame(type, id, detail, value): void {
          if (runner.receive(type, id, detail, value)) return
          if (type === Frame.Stop) void runtime.stop()
          else runtime.receive(type, id, detail, value)
        },
        afterRead: () => runner.afterRead(),
      })
    }),
  )
  try {
    // The process starts in the parent's folder, because inherited loader flags may have paths relative to that
    // folder.
    if (cwd !== undefined) process.chdir(cwd)
    if (protocol !== undefined) await runScript(module)
    const runTask = protocol?.runTask ?? (await moduleTasks(module))
    await runtime.start()
    // If the module left a rejection unhandled, Node raises it during this wait, so the start fails and no task does.
    await nextTurn()
    channel.send(Frame.Ready, 0, 0, startedAt)
    runner.begin(runTask)
  } catch (error) {
    runtime.crash(error)
  }
}

import { Frame } from '../wire/frame.js'
import { nextTick, nextTurn, setImmediate } from './clock.js'
import { moduleTasks } from './module-tasks.js'
import { ParentChannel } from './parent-channel.js'
import { runScript, scriptProtocol } from './script-protocols.js'
import { TaskRunner } from './task-runner.js'
import { WorkerRuntime } from './worker-runtime.js'

function exitOnUncaught(runtime: WorkerRuntime): void {
  function exit(error: unknown): void {
    runtime.reportCrash(error)
    // After the module's own listeners, which may want to log it.
    nextTick(() => process.exit(1))
  }
  process.on('uncaughtException', exit)
  process.on('unhandledRejection', (reason) => {
    if (process.listenerCount('unhandledRejection') === 1) exit(reason)
  })
}

/** Makes this process a worker that runs the tasks of the module that its parent names. */
export async function runTaskWorker(): Promise<void> {
  const channel = new ParentChannel()
  const { module, cwd, protocol: protocolName } = channel.setup
  const runner = new TaskRunner(channel)
  const runtime = new WorkerRuntime(channel, runner)
  const protocol =
    protocolName === undefined ? undefined : scriptProtocol(protocolName, { channel, runtime, runner })
  runtime.provideSend((message) => protocol?.intercept(message))
  process.disconnect = () => void runtime.stop()
  exitOnUncaught(runtime)
  // A module that loads at once has been reported ready by then, and the parent's work on that overlaps with this.
  setImmediate(() =>
    setImmediate(() =>
      channel.listen({
        frame(type, id, detail, value): void {
          if (runner.receive(type, id, detail, value)) return
          if (type === Frame.Stop) void runtime.stop()
          else runtime.receive(type, id, detail, value)
        },
        afterRead: () => runner.afterRead(),
      }),
    ),
  )
  try {
    // Not at launch: the parent's loaders are named relative to the parent's folder.
    if (cwd !== undefined) process.chdir(cwd)
    if (protocol !== undefined) await runScript(module)
    const runTask = protocol?.runTask ?? (await moduleTasks(module))
    await runtime.start()
    // A rejection that the module left unhandled is a failure to start, not the first task's.
    await nextTurn()
    channel.send(Frame.Ready)
    runner.begin(runTask)
  } catch (error) {
    runtime.crash(error)
  }
}

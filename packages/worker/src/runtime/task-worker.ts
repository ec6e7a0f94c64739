import { Frame } from '../wire/frame.js'
import { nextTick, nextTurn, setImmediate } from './clock.js'
import { Host } from './host.js'
import { moduleTasks } from './module-tasks.js'
import { ParentLink } from './parent-link.js'
import { runScript, scriptProtocol } from './script-protocols.js'
import { TaskRunner } from './task-runner.js'

function dieOnUncaught(host: Host): void {
  function die(error: unknown): void {
    host.reportCrash(error)
    // After the module's own listeners, which may want to log it.
    nextTick(() => process.exit(1))
  }
  process.on('uncaughtException', die)
  process.on('unhandledRejection', (reason) => {
    if (process.listenerCount('unhandledRejection') === 1) die(reason)
  })
}

/** Makes this process a worker that runs the tasks of the module that its parent names. */
export async function runTaskWorker(): Promise<void> {
  const link = new ParentLink()
  const { module, cwd, protocol: protocolName } = link.setup
  const runner = new TaskRunner(link)
  const host = new Host(link, runner)
  const protocol =
    protocolName === undefined ? undefined : scriptProtocol(protocolName, { link, host, runner })
  host.provideSend((message) => protocol?.intercept(message))
  process.disconnect = () => void host.stop()
  dieOnUncaught(host)
  // A module that loads at once has been reported ready by then, and the parent's work on that overlaps with this.
  setImmediate(() =>
    setImmediate(() =>
      link.listen({
        frame(type, id, detail, value): void {
          if (runner.receive(type, id, detail, value)) return
          if (type === Frame.Stop) void host.stop()
          else host.receive(type, id, detail, value)
        },
        afterRead: () => runner.afterRead(),
      }),
    ),
  )
  try {
    // Not at launch: the parent's loaders are named relative to the parent's folder.
    if (cwd !== undefined) process.chdir(cwd)
    if (protocol !== undefined) await runScript(module)
    const perform = protocol?.perform ?? (await moduleTasks(module))
    await host.start()
    // A rejection that the module left unhandled is a failure to start, not the first task's.
    await nextTurn()
    link.send(Frame.Ready)
    runner.begin(perform)
  } catch (error) {
    host.crash(error)
  }
}

import { parentPort, workerData } from 'node:worker_threads'

const tasks = await import(workerData)
const running = new Map()
const report = (...event) => parentPort.postMessage(event)

const commands = {
  async run(id, name, input, attempt) {
    const controller = new AbortController()
    const progress = (value) => running.has(id) && report('progress', id, value)
    running.set(id, controller)
    try {
      if (typeof tasks[name] !== 'function') throw new Error(`${workerData} has no task '${name}'.`)
      report('result', id, await tasks[name](input, { signal: controller.signal, progress, attempt }))
    } catch (error) {
      report('failure', id, error)
    }
    running.delete(id)
  },
  cancel: (id) => running.get(id)?.abort(),
  stop: () => process.exit(0),
}

parentPort.on('message', ([name, ...args]) => commands[name](...args))
report('ready')

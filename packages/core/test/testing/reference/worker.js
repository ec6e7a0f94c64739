// A worker that keeps every rule of docs/transports.md. It speaks lines of JSON: `[name, ...args]`.
import { fileURLToPath } from 'node:url'
import { conformanceTask } from '@pool/core/testing'

const now = () => Number(process.hrtime.bigint()) / 1e6
// JSON has neither undefined nor Infinity, so values travel as fields and a missing startBy as null.
const isAhead = (job) => job.startBy !== null

/** Calls `onLine` with each whole line of a stream of bytes. */
export function readLines(stream, onLine) {
  let rest = ''
  stream.setEncoding('utf8').on('data', (text) => {
    const lines = (rest + text).split('\n')
    rest = lines.pop()
    for (const line of lines) onLine(line)
  })
}

export class ReferenceWorker {
  running = new Map()
  queue = []
  requests = new Map()
  lastRequest = 0
  isHalted = false

  /** `host` has `write(line)`, `exit(code)` and `task(input, context)`. */
  constructor(settings, host) {
    this.settings = settings
    this.host = host
  }

  start() {
    this.report(this.settings.slotTaken ? 'held' : 'ready')
  }

  receive(line) {
    const [name, ...args] = JSON.parse(line)
    this[name](...args)
  }

  report(...report) {
    this.host.write(`${JSON.stringify(report)}\n`)
  }

  proceed() {
    this.report('ready')
  }

  ping() {
    this.report('pong')
  }

  stop() {
    if (this.settings.takes === 'none') this.report('released')
    this.host.exit(0)
  }

  send(message) {
    if (message?.act !== 'ask' || this.settings.requiredActsOnly) return this.report('message', message)
    this.requests.set(++this.lastRequest, message.value)
    this.report('request', this.lastRequest, message.value)
  }

  reply(id, { ok, value, error }) {
    const asked = this.requests.get(id)
    if (this.requests.delete(id)) this.report('message', ok ? { asked, value } : { asked, error })
  }

  request(id, message) {
    const fails = message?.act === 'fail' && !this.settings.requiredActsOnly
    this.report('reply', id, fails ? { ok: false, error: message.value } : { ok: true, value: message })
  }

  run(jobs) {
    for (const job of jobs) {
      if (!isAhead(job)) this.isHalted = false
      if (this.isHalted) this.report('returned', job.id)
      else this.queue.push(job)
    }
    this.startQueued()
  }

  recall() {
    this.isHalted = true
    this.giveBack(isAhead)
  }

  cancel(id) {
    this.running.get(id)?.controller.abort()
    this.running.get(id)?.wake?.()
    this.giveBack((job) => job.id === id)
  }

  pull(id, count, bytes) {
    const job = this.running.get(id)
    if (job === undefined) return
    job.credit += count
    job.byteCredit += bytes
    job.wake?.()
  }

  giveBack(test) {
    for (const { id } of this.queue.filter(test)) this.report('returned', id)
    this.queue = this.queue.filter((job) => !test(job))
  }

  isLate(job) {
    return isAhead(job) && now() > job.startBy
  }

  startQueued() {
    while (this.queue.length > 0 && this.running.size < this.settings.concurrency) {
      if (this.isLate(this.queue[0])) this.recall()
      else void this.execute(this.queue.shift())
    }
  }

  async execute(job) {
    job.controller = new AbortController()
    job.byteCredit ??= Infinity
    this.running.set(job.id, job)
    if (this.settings.reportsStart) this.report('started', job.id)
    try {
      this.report('result', job.id, { value: await this.perform(job) })
    } catch (error) {
      this.report('failure', job.id, error.message)
      if (job.haltOnFailure) this.recall()
    }
    this.running.delete(job.id)
    if (this.settings.takes === 'one') this.host.exit(0)
    else this.startQueued()
  }

  async perform(job) {
    const input = JSON.parse(job.payload)
    const progress = (value) => this.report('progress', job.id, value)
    if (this.settings.requiredActsOnly) {
      if (input.act === 'echo') return input.value
      // An unknown act is never answered, which is the worst that such a worker could do to the suite.
      if (!/^(fail|wait|spin|crash|count|progress)$/.test(input.act)) return new Promise(() => {})
    } else if (job.name !== 'default') throw new Error(`There is no task '${job.name}'.`)
    const output = await this.host.task(input, {
      signal: job.controller.signal,
      attempt: job.attempt,
      progress,
    })
    if (output?.[Symbol.asyncIterator] === undefined) return output
    if (job.credit > 0) return this.stream(job, output)
    const items = []
    for await (const item of output) items.push(item)
    return items
  }

  async stream(job, items) {
    const { signal } = job.controller
    for await (const item of items) {
      while (!this.hasCredit(job) && !signal.aborted)
        await new Promise((wake) => Object.assign(job, { wake }))
      signal.throwIfAborted()
      const size = JSON.stringify(['item', job.id, item]).length
      job.credit--
      job.byteCredit -= size
      this.report('item', job.id, item, size)
    }
    return this.settings.requiredActsOnly ? null : undefined
  }

  hasCredit(job) {
    return job.credit > 0 && (!this.settings.countsBytes || job.byteCredit > 0)
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { stdin, stdout } = process
  // Each line must be in the pipe before the next job can crash or block.
  stdout._handle.setBlocking(true)
  const host = {
    write: (line) => stdout.write(line),
    exit: (code) => process.exit(code),
    task: conformanceTask,
  }
  const worker = new ReferenceWorker(JSON.parse(process.argv[2]), host)
  readLines(stdin, (line) => worker.receive(line))
  stdin.on('end', () => process.exit(0))
  worker.start()
}

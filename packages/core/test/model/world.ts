import { countLimit, createPool, globalLimit, rateLimit } from '@pool/core'
import { fakeTransport } from '@pool/core/testing'
import { now, sleep, track } from '../support.js'

const RATE = { count: 10, per: 100 }
const MOST_RUNNING = 2

/** The pools of a scenario on fake workers, watched from the transport's side for broken promises. */
export class World {
  problems = []
  /** By task id: what it is to do, and what has become of it. */
  tasks = []
  /** Until a worker may wait on the parent, there is no reason for an overflow worker. */
  mayOverflow = false
  #overflow = new WeakSet()
  /** What the parent does for a worker's request. */
  answers = []
  running = 0
  #rated = []
  #deadlocked

  constructor({ count, pools }) {
    this.limits = {
      global: globalLimit,
      count: countLimit(count),
      rate: rateLimit(RATE),
      running: {
        checkTask: () => (this.running < MOST_RUNNING ? undefined : 'running tasks'),
        taskStarted: (worker) => {
          const isOver = ++this.running > MOST_RUNNING
          // A one-shot worker takes its task before it is published.
          if (isOver) queueMicrotask(() => this.check(this.#overflow.has(worker), 'too many tasks run'))
        },
        taskEnded: () => this.running--,
      },
    }
    this.highest = { global: globalLimit.max, count }
    this.members = []
    this.#awaitDeadlock()
    for (const plan of pools) this.#addPool(plan)
  }

  /** Listens to the channel `pool:worker:overflow`. */
  overflowed = ({ worker }) => {
    this.check(this.mayOverflow, 'an overflow worker was launched for no reason')
    this.#overflow.add(worker)
  }

  #awaitDeadlock() {
    this.deadlock = new Promise((resolve) => {
      this.#deadlocked = () => {
        resolve(true)
        this.#awaitDeadlock()
      }
    })
  }

  check(holds, problem) {
    if (!holds) this.problems.push(`at ${now()} ms: ${problem}`)
  }

  #addPool({ script, starts, stopTime, limits, min, max, globalLimit, ...taskOptions }) {
    const { takes = 'many' } = script
    // A server keeps its permit for good, so under a shared limit tasks could rightly wait for ever.
    const names = takes === 'none' ? [] : [...limits, ...(globalLimit ? ['global'] : [])]
    const member = { takes, names, reloads: 0, concurrency: 1 }
    const startPlans = [...starts, 0]
    const tasks = {
      default: (id, context) => this.#perform(id, context),
      async *count(items) {
        for (let item = 0; item < items; item++) yield item
      },
      ask: (message, { worker }) => worker.request(message),
    }
    member.fake = fakeTransport({
      ...script,
      ...(takes === 'none' ? {} : { tasks }),
      onStop: () => stopTime && sleep(stopTime),
      onStart(worker) {
        const plan = startPlans[(worker.id - 1) % startPlans.length]
        if (plan === 'throws' || worker.changes.at(-1) === 'broken') throw new Error('cannot start')
        if (plan === 'killed') return worker.crash({ signal: 'SIGKILL' })
        return plan === 'hangs' ? new Promise(() => {}) : plan && sleep(plan)
      },
    })
    member.startsWell = starts.every((plan) => typeof plan === 'number')
    const { maxQueue, keepAlive } = taskOptions
    const own = { many: { min, ...taskOptions }, one: { maxQueue, keepAlive }, none: { min: min || 1 } }[
      takes
    ]
    member.concurrency = own.concurrency ?? 1
    this.members.push(member)
    member.pool = track(
      createPool(this.#watched(member.fake, member), {
        ...own,
        max,
        limits: [...names.map((name) => this.limits[name]), this.#spinCheck()],
        globalLimit: false,
        closeOnSignal: false,
        startTimeout: 2000,
        stopTimeout: 1000,
        onRequest: (call) => this.answers[call](),
      }),
    ).on('error', ({ message }) => /may be deadlocked/.test(message) && this.#deadlocked())
  }

  async #perform(id, { attempt, signal, worker }) {
    const task = this.tasks[id]
    this.check(++task.starts <= 1 + (task.retries?.count ?? 0), `task ${id} ran again unasked`)
    this.check(!task.runsOn || task.runsOn.exited, `two attempts at task ${id} overlap`)
    this.check(!(now() > task.settledAt + 5), `task ${id} started after it had settled`)
    task.runsOn = task.ranOn = worker
    try {
      if (task.ms) await sleep(task.ms, task.deaf ? undefined : signal)
      if (task.crash) worker.crash()
      if (attempt <= task.fails) throw new Error(`task ${id} failed`)
      return id
    } finally {
      if (task.runsOn === worker) task.runsOn = undefined
    }
  }

  #watched(transport, member) {
    return {
      ...transport,
      revise: (changes) => this.#watched(transport.revise(changes), member),
      launch: (context, events, job) => {
        const handle = transport.launch(context, events, job)
        const { max } = this.limits.count
        queueMicrotask(() => this.#checkCounts(member, context.id, max))
        if (job) this.#checkRate(member)
        let toldToGo = false
        const go = (how) => () => {
          toldToGo = true
          handle[how]()
        }
        const run = (jobs) => {
          this.check(!toldToGo, 'a worker that was told to go got a job')
          for (const _ of jobs) this.#checkRate(member)
          handle.run(jobs)
        }
        return { ...handle, run, stop: go('stop'), kill: go('kill') }
      },
    }
  }

  /** A policy that allows all, and notices a pool that is woken again and again while no time passes. */
  #spinCheck() {
    let [at, checks] = [0, 0]
    const count = () => {
      checks = at === now() ? checks + 1 : 0
      at = now()
      this.check(checks !== 900, 'pools wake each other without end')
    }
    return { checkWorker: count, isExceeded: count }
  }

  #checkCounts(member, id, countMax) {
    const countedIn = ({ pool }) => pool.workers.filter((worker) => !this.#overflow.has(worker))
    if (!countedIn(member).some((worker) => worker.id === id)) return
    for (const name of ['count', 'global'].filter((each) => member.names.includes(each))) {
      const sharers = this.members.filter(({ names }) => names.includes(name))
      // A pool whose workers are all stopping runs no task, so it may use its own slot.
      const counts = sharers.map(
        (sharer) => countedIn(sharer).filter(({ state }) => name === 'count' || state !== 'stopping').length,
      )
      const live = counts.reduce((sum, count) => sum + count, 0)
      const spares = sharers.filter(({ reloads }) => reloads > 0).length
      // Each other pool may have its own slot.
      const ownSlots = name === 'global' ? Math.max(counts.filter(Boolean).length - 1, 0) : 0
      const cap =
        name === 'count' && spares === 0 ? Math.max(countMax, this.limits.count.max) : this.highest[name]
      const most = cap + spares + ownSlots
      this.check(live <= most, `${live} workers live under a ${name} limit of ${most}`)
    }
  }

  #checkRate({ names }) {
    if (!names.includes('rate')) return
    this.#rated.push(now())
    this.check(!(now() - this.#rated.at(-1 - RATE.count) < RATE.per), 'the rate limit was passed')
  }
}

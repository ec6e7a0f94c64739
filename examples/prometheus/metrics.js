import { subscribe } from 'node:diagnostics_channel'
import { Counter, Gauge, Histogram, Registry } from 'prom-client'

/** A registry of one pool's metrics. Levels are read at each scrape; events come from the diagnostics channels. */
export function metricsOf(pool) {
  const registry = new Registry()
  const registers = [registry]

  /** `read` gives pairs of a label's value and a number. */
  function gauge(name, help, label, read) {
    new Gauge({
      name,
      help,
      registers,
      labelNames: [label],
      collect() {
        this.reset()
        for (const [value, number] of read()) this.set({ [label]: value }, number)
      },
    })
  }

  gauge('pool_tasks', 'Tasks that have not settled.', 'state', () => {
    const { queued, running } = pool.stats()
    return Object.entries({ queued, running })
  })
  gauge('pool_workers', 'Workers that can take tasks.', 'state', () => {
    const { busy, idle } = pool.stats()
    return Object.entries({ busy, idle })
  })
  gauge('pool_wait_seconds', 'Time in the queue, since the pool was created.', 'percentile', () => {
    const { p50, p90, p99 } = pool.stats().waitTime
    return Object.entries({ 50: p50 / 1000, 90: p90 / 1000, 99: p99 / 1000 })
  })
  // A slot survives restarts, so the number of series stays fixed; a pid would add one for each new worker.
  gauge('pool_worker_rss_bytes', "Resident memory of a worker's process tree.", 'slot', () =>
    pool.workers.map(({ slot, rss }) => [slot, rss]),
  )

  const durations = new Histogram({
    name: 'pool_task_duration_seconds',
    help: 'How long settled tasks ran.',
    labelNames: ['task', 'outcome'],
    registers,
  })
  subscribe('pool:task:end', (event) => {
    if (event.pool !== pool) return
    durations.observe({ task: event.name, outcome: event.ok ? 'ok' : 'failed' }, event.duration / 1000)
  })

  const exits = new Counter({
    name: 'pool_worker_exits_total',
    help: 'Workers that have ended.',
    labelNames: ['reason'],
    registers,
  })
  subscribe('pool:worker:exit', (event) => {
    if (event.pool === pool) exits.inc({ reason: event.reason })
  })

  return registry
}

import { setTimeout } from 'node:timers/promises'
import { inspect } from 'node:util'
import { countLimit, globalLimit } from '@pool/core'
import { AMPLE, Chaos, isHarm } from './chaos.js'
import type { Findings } from './findings.js'
import { Judge } from './judge.js'
import type { Ledger } from './ledger.js'
import { submitBatch } from './load.js'
import type { Random } from './random.js'
import { openSubjects, type Subject } from './subjects.js'

/** A batch or a change that takes this long is taken to be lost. */
const PATIENCE = 60_000

interface Session {
  log: string
  ledger: Ledger
  findings: Findings
  random: Random
  isOver(): boolean
  /** Whether the load should wait, so that the ledger's room lasts for the whole run. */
  isAhead(): boolean
}

/** Opens the pools, keeps them under load and chaos until it is over, and closes them. */
export async function runSession({ log, ledger, findings, random, isOver, isAhead }: Session): Promise<void> {
  globalLimit.max = AMPLE
  const shared = countLimit(AMPLE)
  const subjects = openSubjects(log, shared)
  const chaos = new Chaos(subjects, shared, random.split(), findings)

  const hasWorked = ({ name }: Subject): boolean => findings.counts.has(`${name}: right`)

  async function patiently(what: string, work: Promise<unknown>): Promise<void> {
    const finished = new AbortController()
    const isLate = await Promise.race([
      work.then(() => false),
      setTimeout(PATIENCE, true, { signal: finished.signal }),
    ]).finally(() => finished.abort())
    if (isLate)
      findings.fault(`${what} has not finished in ${PATIENCE / 1000} s.${subjects.map(describe).join('')}`)
  }

  async function keepLoading(judge: Judge, own: Random): Promise<void> {
    while (!isOver()) {
      if (!isAhead()) await patiently(`A batch in ${judge.subject.name}`, submitBatch(judge, own))
      // Now and then a pool is left idle, so that its workers retire or give way.
      await setTimeout(own.chance(0.02) ? 700 : own.between(0, judge.subject.rest))
    }
  }

  async function keepStriking(): Promise<void> {
    // A pool whose first workers are all killed rightly takes its code for broken.
    while (!isOver() && !subjects.every(hasWorked)) await setTimeout(50)
    while (!isOver()) {
      await setTimeout(chaos.random.between(0, 400))
      chaos.strike()
    }
    await patiently('A resize or a reload', Promise.all(chaos.pending))
  }

  const loads = subjects.flatMap((subject) => {
    subject.pool.on('error', (error) => {
      if (!isHarm(subject, error)) findings.fault(`${subject.name} emitted ${inspect(error)}`)
    })
    subject.pool.on('worker:exit', (_, { reason }) => findings.count(`workers gone: ${reason}`))
    const judge = new Judge(subject, ledger, findings)
    return [keepLoading(judge, random.split()), keepLoading(judge, random.split())]
  })
  try {
    await Promise.all([...loads, keepStriking()])
    for (const subject of subjects) {
      if (!hasWorked(subject)) findings.fault(`No task in ${subject.name} gave a result.`)
    }
    await patiently('Closing', Promise.all(subjects.map(({ pool }) => pool.close())))
  } finally {
    await patiently('Destroying', Promise.all(subjects.map(({ pool }) => pool.destroy())))
  }
}

function describe({ name, pool }: Subject): string {
  const { queued, running, limitedBy } = pool.stats()
  const workers = pool.workers.map(({ pid, state }) => `${pid} ${state}`)
  return `\n  ${name}: ${JSON.stringify({ queued, running, limitedBy, workers })}`
}

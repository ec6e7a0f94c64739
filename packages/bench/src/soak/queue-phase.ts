import { writeFileSync } from 'node:fs'
import { inspect } from 'node:util'
import { bullmq } from '@pool/bullmq'
import { createPool } from '@pool/core'
import { Redis } from 'ioredis'
import { hasRedisServer, startRedis } from '../../../../examples/support/redis-server.js'
import { Machine } from './queue/machine.js'
import { type Input, type Output, ROUND_TASKS, Round } from './queue/round.js'
import type { Random } from './random.js'
import { TaskTracker } from './task-tracker.js'
import { type Phase, Watchdog } from './watchdog.js'

/** Each round waits this long for its killed machine. Any less, and a busy host could make a live one seem dead. */
const LOST_AFTER = 2_000
const DROPS = 3
/** Bounds the tracker and the workers' log. */
const MOST_ROUNDS = 500

/** Runs tasks through a Redis of its own, in rounds of dropped connections and a killed machine. */
export async function runQueuePhase(phase: Phase): Promise<void> {
  if (!hasRedisServer()) {
    const missing = 'The queue cannot be soaked without redis-server.'
    return process.env.CI ? phase.findings.fault(missing) : console.log(missing)
  }
  const redis = await startRedis()
  await soakQueue(redis.url, phase).finally(() => redis.stop())
}

async function soakQueue(connection: string, phase: Phase): Promise<void> {
  const { findings, random, isOver } = phase
  // The other phases may have filled their tracker.
  const tracker = new TaskTracker(MOST_ROUNDS * ROUND_TASKS, findings)
  const log = `${phase.log}.queue`
  writeFileSync(log, '')
  const options = { queue: 'soak', connection, lostAfter: LOST_AFTER }
  const admin = new Redis(connection)
  const watchdog = new Watchdog([], findings)
  const machines = [0, 1].map(() => new Machine(options, log, findings))
  const pools = [0, 1].map(() =>
    createPool(bullmq<(input: Input) => Output>(options), { closeOnSignal: false }),
  )
  for (const pool of pools)
    pool.on('error', (error) => findings.fault(`A submitter emitted ${inspect(error)}`))

  // Faults follow the count of settled tasks and not the clock, so they always meet tasks under way.
  async function injectFaults(round: Round, choices: Random): Promise<void> {
    let settled = 0
    const nextMoment = (): Promise<void> => {
      settled += choices.between(1, ROUND_TASKS / (DROPS + 2))
      return round.reaches(settled)
    }
    for (let drop = 0; drop < DROPS; drop++) {
      await nextMoment()
      await dropConnection(admin, choices)
      findings.count('queue: connections dropped')
    }
    await nextMoment()
    const index = choices.between(0, machines.length - 1)
    await round.allowLosses((machines[index] as Machine).kill())
    findings.count('queue: machines killed')
    machines[index] = new Machine(options, log, findings)
  }

  const untilServing = (): Promise<void> =>
    watchdog.waitFor('Starting to serve', Promise.all(machines.map(({ ready }) => ready)))
  try {
    await untilServing()
    do {
      const round = new Round(tracker, findings)
      const work = [round.run(pools, random.split()), injectFaults(round, random.split())]
      await watchdog.waitFor('A round of queued tasks', Promise.all(work))
      await untilServing()
    } while (!isOver() && tracker.room >= ROUND_TASKS)
    await watchdog.waitFor('Closing the submitters', Promise.all(pools.map((pool) => pool.close())))
    await watchdog.waitFor('Closing the machines', Promise.all(machines.map((machine) => machine.close())))
    await tracker.audit(log)
  } finally {
    await watchdog.waitFor('Destroying the submitters', Promise.all(pools.map((pool) => pool.destroy())))
    await Promise.all(machines.map((machine) => machine.kill()))
    admin.disconnect()
  }
}

async function dropConnection(admin: Redis, random: Random): Promise<void> {
  const own = await admin.client('ID')
  const clients = String(await admin.client('LIST'))
  const ids = [...clients.matchAll(/^id=(\d+)/gm)].map(([, id]) => Number(id)).filter((id) => id !== own)
  const id = random.pick(ids)
  if (id !== undefined) await admin.client('KILL', 'ID', id)
}

// Counts what one tiny task costs Redis, by the server's own figures.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { bullmq } from '@pool/bullmq'
import { createPool } from '@pool/core'
import { Redis } from 'ioredis'
import { hasRedisServer, startRedis } from '../../../examples/support/redis-server.js'
import { runCommand } from './support/command.js'

const MACHINE = new URL('../suites/queue/machine.js', import.meta.url)
const MACHINE_COUNTS = [1, 4, 16]
const BURST = 8_000
const SERIAL = 1_000

/** Running totals, by the title of each one's column. */
async function readTotals(admin: Redis): Promise<Map<string, number>> {
  const info = await admin.info('all')
  const sum = (name: string): number =>
    [...info.matchAll(new RegExp(`^${name}([\\d.]+)`, 'gm'))].reduce((all, [, n]) => all + Number(n), 0)
  return new Map([
    ['Commands', sum('total_commands_processed:')],
    ['Scripts', sum('cmdstat_eval(?:sha)?:calls=')],
    ['Bytes in', sum('total_net_input_bytes:')],
    ['Bytes out', sum('total_net_output_bytes:')],
    ['CPU µs', sum('used_cpu_(?:sys|user):') * 1e6],
  ])
}

async function costOf(
  admin: Redis,
  tasks: number,
  work: () => Promise<unknown>,
): Promise<Record<string, number>> {
  const before = await readTotals(admin)
  await work()
  const after = await readTotals(admin)
  return Object.fromEntries(
    [...after].map(([title, total]) => [
      title,
      Number(((total - (before.get(title) ?? 0)) / tasks).toPrecision(3)),
    ]),
  )
}

async function measure(machineCount: number): Promise<object[]> {
  const redis = await startRedis()
  const admin = new Redis(redis.url)
  const env = { ...process.env, WORK: 'tiny' }
  const machines = Array.from({ length: machineCount }, () =>
    fork(MACHINE, ['@pool/bullmq', String(redis.port)], { env, execArgv: [] }),
  )
  const exits = machines.map((machine) => once(machine, 'exit'))
  const pool = createPool(bullmq<(input: number) => number>({ queue: 'bench', connection: redis.url }))
  const burst = (): Promise<unknown> =>
    Promise.all(Array.from({ length: BURST }, (_, index) => pool.run(index)))
  const serial = async (): Promise<void> => {
    for (let index = 0; index < SERIAL; index++) await pool.run(index)
  }
  try {
    const ready = Promise.all(machines.map((machine) => once(machine, 'message')))
    if (await Promise.race([ready.then(() => false), ...exits]))
      throw new Error('A serving process did not start.')
    // Each connection sends a script's source once, which is no cost of a task.
    await burst()
    return [
      { Tasks: 'In a burst', Serving: machineCount, ...(await costOf(admin, BURST, burst)) },
      { Tasks: 'One at a time', Serving: machineCount, ...(await costOf(admin, SERIAL, serial)) },
    ]
  } finally {
    await pool.destroy()
    for (const machine of machines) if (machine.connected) machine.disconnect()
    await Promise.all(exits)
    admin.disconnect()
    await redis.stop()
  }
}

await runCommand(async (signal) => {
  if (!hasRedisServer()) throw new Error('This needs redis-server.')
  const rows: object[] = []
  for (const count of MACHINE_COUNTS) {
    signal.throwIfAborted()
    rows.push(...(await measure(count)))
  }
  console.log('For each task. Commands include those that scripts run inside Redis.')
  console.table(rows)
})

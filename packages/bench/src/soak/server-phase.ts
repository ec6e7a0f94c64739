import { fileURLToPath } from 'node:url'
import { cluster } from '@pool/cluster'
import { createPool } from '@pool/core'
import { Client } from './servers/client.js'
import { type Ports, PROTOCOLS } from './servers/connections.js'
import { Kills } from './servers/kills.js'
import { FEWEST_WORKERS, Upheaval } from './servers/upheaval.js'
import { type Phase, Watchdog } from './watchdog.js'

const APP = fileURLToPath(new URL('./workers/server.js', import.meta.url))
const SCHEDULINGS = ['round-robin', 'shared'] as const
/** For each protocol and cluster. */
const CLIENTS = 3

/** Keeps a cluster of each scheduling under requests, through rounds of reloads, resizes and kills. */
export async function runServerPhase(phase: Phase): Promise<void> {
  await Promise.all(SCHEDULINGS.map((each) => soakCluster(each, { ...phase, random: phase.random.split() })))
}

async function soakCluster(scheduling: (typeof SCHEDULINGS)[number], phase: Phase): Promise<void> {
  const { log, findings, random, isOver } = phase
  const name = `the ${scheduling} cluster`
  // The log's path on the command line is how a leaked process is found.
  const transport = cluster(APP, { scheduling, args: [log], execArgv: [] })
  const pool = createPool(transport, { size: FEWEST_WORKERS, closeOnSignal: false })
  const kills = new Kills()
  const upheaval = new Upheaval(name, pool, kills, random.split(), findings)
  const watchdog = new Watchdog([], findings)
  const announced = new Promise<Ports>((resolve) => pool.once('message', (ports) => resolve(ports as Ports)))
  let isDone = false
  try {
    // The pool's `startTimeout` bounds this wait.
    const [ports] = await Promise.all([announced, pool.ready()])
    const site = { name, kills, ports }
    const loads = PROTOCOLS.flatMap((protocol) =>
      Array.from({ length: CLIENTS }, () =>
        new Client(site, protocol, random.split(), findings).run(() => isDone || findings.faultCount > 0),
      ),
    )
    do await watchdog.waitFor(`A round of changes to ${name}`, upheaval.runRound())
    while (!isOver())
    isDone = true
    await watchdog.waitFor(`A request to ${name}`, Promise.all(loads))
    await watchdog.waitFor(`Closing ${name}`, pool.close())
  } finally {
    isDone = true
    await watchdog.waitFor(`Destroying ${name}`, pool.destroy())
  }
}

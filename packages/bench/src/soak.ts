import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { Findings } from './soak/findings.js'
import { checkFlat, heldResources, leftOver, type MemorySample, sampleMemory } from './soak/leaks.js'
import { runMixedPhase } from './soak/mixed-phase.js'
import { runPipelinePhase } from './soak/pipeline-phase.js'
import { runQueuePhase } from './soak/queue-phase.js'
import { Random } from './soak/random.js'
import { runServerPhase } from './soak/server-phase.js'
import { MOST_TASKS, TaskTracker } from './soak/task-tracker.js'
import { runCommand, wholeNumber } from './support/command.js'

const SHORTEST = 5
const DEFAULT_SECONDS = 600
/** Unless it is given a time, it goes on until this many tasks have run, for up to `OVERTIME` times as long. */
const DEFAULT_TASKS = 5_000_000
const OVERTIME = 4
/** Bounds the tracker and the workers' log. */
const MOST_PER_SECOND = 40_000
/** Each costs a full collection, which would slow a short run if there were many. */
const MEMORY_SAMPLES = 20
/** With fewer samples than this, the quarter that stands for a warm process is still warming up. */
const FEWEST_SAMPLES = 12
/** The part of the time for chains of pools and slow consumers. Batches, which run far more tasks, get the rest. */
const PIPELINE_SHARE = 0.4
/** Servers come next, for this much more time. Beside the tasks they would blur the memory samples. */
const SERVER_SHARE = 0.15
/** A queue in Redis comes last, for this much more. */
const QUEUE_SHARE = 0.1

interface Plan {
  seconds: number
  /** The least number of tasks. */
  wanted: number
  seed: number
}

async function soak({ seconds, wanted, seed }: Plan, log: string, signal: AbortSignal): Promise<Findings> {
  const findings = new Findings()
  const tracker = new TaskTracker(seconds * MOST_PER_SECOND, findings)
  process.on('warning', (warning) => findings.fault(`A process warning: ${warning.stack}`))
  console.log(
    `Soaking for ${seconds} s${wanted > 0 ? ` and at least ${wanted} tasks` : ''}, with seed ${seed}.`,
  )

  // Node opens a few descriptors for good when it starts its first child.
  heldResources(log)
  const before = heldResources(log)
  const began = performance.now()
  const elapsed = (): number => (performance.now() - began) / 1000
  const random = new Random(seed)
  const mustEnd = (): boolean => signal.aborted || findings.faultCount > 0
  const phase = { log, tracker, findings, random }

  const roundSamples: MemorySample[] = []
  await runPipelinePhase({ ...phase, isOver: () => mustEnd() || elapsed() > seconds * PIPELINE_SHARE }, () =>
    roundSamples.push(sampleMemory()),
  )
  console.log(`${elapsed().toFixed(0)} s: ${tracker.settled} tasks in chains and for slow consumers`)

  const mixedFrom = elapsed()
  const mixedSeconds = Math.max(seconds * (1 - PIPELINE_SHARE), SHORTEST)
  const samples: MemorySample[] = []
  const sampler = setInterval(
    () => {
      if (samples.push(sampleMemory()) % 4 === 0)
        console.log(`${elapsed().toFixed(0)} s: ${tracker.settled} tasks`)
    },
    (mixedSeconds * 1000) / MEMORY_SAMPLES,
  ).unref()
  const isOver = (): boolean =>
    mustEnd() || elapsed() - mixedFrom > mixedSeconds * (tracker.ran >= wanted ? 1 : OVERTIME)
  const isAhead = (): boolean => tracker.room === 0 || tracker.issued > elapsed() * MOST_PER_SECOND
  if (!mustEnd()) await runMixedPhase({ ...phase, isOver }, isAhead)
  clearInterval(sampler)
  const took = elapsed()

  if (!mustEnd()) {
    await runServerPhase({ ...phase, isOver: () => mustEnd() || elapsed() - took > seconds * SERVER_SHARE })
    console.log(`${elapsed().toFixed(0)} s: servers, for ${(elapsed() - took).toFixed(1)} s`)
  }
  if (!mustEnd()) {
    const from = elapsed()
    await runQueuePhase({ ...phase, isOver: () => mustEnd() || elapsed() - from > seconds * QUEUE_SHARE })
    console.log(`${elapsed().toFixed(0)} s: a queue in Redis, for ${(elapsed() - from).toFixed(1)} s`)
  }
  signal.throwIfAborted()

  const wasCutShort = findings.faultCount > 0
  for (const fault of leftOver(before, heldResources(log))) findings.fault(fault)
  await tracker.audit(log)
  for (const [what, count] of [...findings.counts].sort())
    console.log(`${String(count).padStart(10)}  ${what}`)
  for (const [what, most] of findings.peaks) console.log(`${String(most).padStart(10)}  ${what}, at most`)
  console.log(
    `${tracker.settled} tasks settled in ${took.toFixed(0)} s, and ${tracker.ran} of them ran to their end.`,
  )
  if (!wasCutShort) {
    if (roundSamples.length >= FEWEST_SAMPLES)
      console.log(`The parent's memory between rounds of chains: ${checkFlat(roundSamples, findings)}.`)
    console.log(`The parent's memory under batches: ${checkFlat(samples, findings)}.`)
    if (tracker.ran < wanted) findings.fault(`Only ${tracker.ran} of ${wanted} tasks ran to an outcome.`)
  }
  return findings
}

await runCommand(async (signal) => {
  const { values } = parseArgs({ options: { seconds: { type: 'string' }, seed: { type: 'string' } } })
  const seconds = wholeNumber('--seconds', values.seconds) ?? DEFAULT_SECONDS
  const wanted = values.seconds === undefined ? DEFAULT_TASKS : 0
  const seed = wholeNumber('--seed', values.seed) ?? 1
  if (seconds < SHORTEST)
    throw new Error(`--seconds must be at least ${SHORTEST}, so that every pool gets to work.`)
  const longest = Math.floor(MOST_TASKS / MOST_PER_SECOND)
  if (seconds > longest) throw new Error(`--seconds may be at most ${longest}.`)
  if (process.platform === 'win32') throw new Error('The soak needs SIGSTOP, which Windows does not have.')

  const folder = mkdtempSync(join(tmpdir(), 'pool-soak-'))
  const log = join(folder, 'starts.log')
  writeFileSync(log, '')
  const { faults, faultCount } = await soak({ seconds, wanted, seed }, log, signal).finally(() =>
    rmSync(folder, { recursive: true }),
  )
  if (faultCount > 0)
    throw new Error(`\nFAILED with seed ${seed}. Faults: ${faultCount}.\n${faults.join('\n')}`)
  console.log(
    "Passed: no task was lost, run twice or given another's result, only killed workers lost requests, and nothing is left behind.",
  )
})
// After a fault, something may be left that would hold the process open.
if (process.exitCode) process.exit()

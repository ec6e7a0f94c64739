import { existsSync } from 'node:fs'
import { createPool, memoryLimit, type PoolOptions } from '@pool/core'
import { spawn } from '@pool/spawn'
import { ExitCode, UsageError } from '../exit.js'
import type { RunOptions } from './definition.js'
import { readInputs, splitWords } from './inputs.js'
import { Job } from './job.js'
import { print, Report } from './report.js'
import { quote, Template } from './template.js'

type Inputs = readonly string[] | AsyncIterable<string>

async function* jobsOf(inputs: Iterable<string> | AsyncIterable<string>): AsyncGenerator<Job> {
  let number = 0
  for await (const input of inputs) yield new Job(input, ++number)
}

async function printCommands(template: Template, inputs: Inputs): Promise<ExitCode> {
  for await (const { input, number } of jobsOf(inputs)) {
    const file = template.creates(input, number)
    if (file !== undefined && existsSync(file)) continue
    const redirect = file === undefined || template.hasOut ? '' : ` > ${quote(file)}`
    await print(process.stdout, [
      `${template.command(input, number, file).map(quote).join(' ')}${redirect}\n`,
    ])
  }
  return ExitCode.Success
}

function poolOptionsOf({ jobs, memory, timeout, retries }: RunOptions): PoolOptions {
  const limits = memory === undefined ? [] : [memoryLimit({ budget: memory })]
  return { max: jobs, globalLimit: false, limits, timeout, retries, closeOnSignal: true }
}

async function runCommands(template: Template, inputs: Inputs, options: RunOptions): Promise<ExitCode> {
  const pool = createPool(
    spawn((job: Job) => job.spec(template)),
    poolOptionsOf(options),
  )
  let wasInterrupted = false
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      wasInterrupted = true
    })
  }
  const progress = process.stderr.isTTY
    ? new (await import('./progress.js')).Progress(pool, options.memory)
    : undefined
  const report = new Report(options.json === true, progress)
  pool.on('error', ({ message }) => {
    const warn = async (): Promise<void> => console.error(`pool: ${message}`)
    void (progress?.whileHidden(warn) ?? warn())
  })
  const outcomes = pool.settle(jobsOf(progress?.count(inputs) ?? inputs), {
    ordered: options.keepOrder,
    weight: options.memory === undefined ? undefined : (job) => job.weight(),
    onSettled: ({ failed }) => void (options.halt && failed > 0 && pool.stop()),
  })
  let isCutShort = false
  try {
    for await (const outcome of outcomes) {
      progress?.add(!outcome.ok, outcome.value?.skipped === true)
      await report.add(outcome)
    }
    await pool.close()
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    await pool[code === 'ERR_POOL_CLOSED' ? 'close' : 'destroy']()
    if (code !== 'ERR_POOL_CLOSED') throw error
    isCutShort = true
  } finally {
    progress?.stop()
  }
  await report.listFailures()
  if (isCutShort) {
    const hint = options.creates === undefined ? '' : ' Run the same command again to go on.'
    await print(process.stderr, [`pool: Stopped before the last input.${hint}\n`])
  }
  if (wasInterrupted) return ExitCode.Interrupted
  return report.hasFailures ? ExitCode.Failure : ExitCode.Success
}

export async function run(words: readonly string[], options: RunOptions): Promise<ExitCode> {
  const { command, inputs: given } = splitWords(words)
  const template = new Template(command, options.creates)
  if (given === undefined && process.stdin.isTTY)
    throw new UsageError('Give the inputs after ::: or on stdin, as in `pool run gzip ::: *.log`.')
  const inputs = given ?? readInputs(process.stdin, options.null === true)
  // A failed write is also reported to its own callback.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
  try {
    return await (options.dryRun ? printCommands(template, inputs) : runCommands(template, inputs, options))
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return ExitCode.ReaderGone
    throw error
  } finally {
    // The writer of the inputs may not have finished.
    if (given === undefined) process.stdin.destroy()
  }
}

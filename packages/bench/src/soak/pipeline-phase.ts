import { globalLimit, type PoolOptions } from '@pool/core'
import { RequestRelay, settleIntoSettle, streamAwaitingTasks, streamIntoStdin } from './chains.js'
import { Chaos } from './chaos.js'
import { checkedRun } from './checked-calls.js'
import { OutcomeChecker } from './outcome-checker.js'
import { openPool, type Target } from './pools.js'
import { abandon, consumeSlowly } from './slow-consumers.js'
import { type Phase, Watchdog } from './watchdog.js'

/**
 * Runs chains of pools and slow consumers under chaos, with more pools than the default global limit has places.
 * The work goes in rounds. `betweenRounds` is called while no output waits, so that memory can be sampled.
 */
export async function runPipelinePhase(phase: Phase, betweenRounds: () => void): Promise<void> {
  const { log, tracker, findings, random, isOver } = phase
  const checkers: OutcomeChecker[] = []
  function open(name: string, takes: Target['takes'], options: PoolOptions = {}): OutcomeChecker {
    const target = openPool(
      { name, takes, batch: takes === 'json' ? 500 : 10_000, log, execArgv: [] },
      options,
    )
    const checker = new OutcomeChecker(target, tracker, findings)
    checkers.push(checker)
    return checker
  }

  // A pool has one stream at a time, since two consumers that await their own pool are a real deadlock.
  const relay = new RequestRelay()
  const helper = open('helper', 'modules')
  const source = open('stream source', 'modules')
  const selfFed = open('self-fed', 'modules', { max: 1 })
  const feeder = open('stdin source', 'modules')
  const commands = open('stdin commands', 'commands')
  const slowModules = open('slow fork', 'modules', { max: 2 })
  const slowJson = open('slow json-rpc', 'json', { max: 2 })
  const asker: OutcomeChecker = open('asker', 'modules', {
    max: 1,
    onRequest: (id) => relay.answer(id, Number(id) % 2 === 0 ? asker : helper),
  })
  const stages = [helper]
  do stages.unshift(open(`stage ${stages.length}`, 'modules'))
  while (checkers.length <= globalLimit.max)

  const targets = checkers.map(({ target }) => target)
  const watchdog = new Watchdog(targets, findings)
  const chaos = new Chaos(targets, [], random.split(), findings)
  let isLoadOver = false

  async function runRound(round: number): Promise<void> {
    const work = {
      'A settle into a settle': settleIntoSettle(stages, random.split()),
      "A stream that awaits another pool's tasks": streamAwaitingTasks(source, helper, random.split()),
      "A stream that awaits its own pool's tasks": streamAwaitingTasks(selfFed, selfFed, random.split()),
      'A stream into stdin': streamIntoStdin(feeder, commands, random.split()),
      'A request that runs a task': relay.ask(asker, random.split()),
      'A slow consumer of fork': consumeSlowly(slowModules, random.split(), round),
      'A slow consumer of json-rpc': consumeSlowly(slowJson, random.split(), round + 1),
    }
    await Promise.all(Object.entries(work).map(([what, done]) => watchdog.waitFor(what, done)))
    findings.count('rounds of chains')
  }

  async function keepLoading(): Promise<void> {
    await watchdog.waitFor('A first task', Promise.all(checkers.map((checker) => checkedRun(checker))))
    // Two rounds give every kind of slow consumer a turn, however short the run.
    for (let round = 0; findings.faultCount === 0 && (round < 2 || !isOver()); round++) {
      await runRound(round)
      betweenRounds()
    }
    isLoadOver = true
  }

  async function closeWithUnreadOutputs(): Promise<void> {
    const finishReading = await abandon(slowJson, slowModules, random)
    await watchdog.close()
    await finishReading()
  }

  try {
    await Promise.all([keepLoading(), watchdog.runChaos(chaos, () => isLoadOver)])
    if (findings.faultCount === 0)
      await watchdog.waitFor('A close with unread outputs', closeWithUnreadOutputs())
  } finally {
    await watchdog.destroy()
  }
}

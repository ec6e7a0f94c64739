import assert from 'node:assert/strict'
import { type Check, staysUp } from './check.js'

/** Counts the handles that hold the process open. Timers are left out, because test runners set their own. */
function activeHandles(): number {
  return process.getActiveResourcesInfo().filter((kind) => kind !== 'Timeout' && kind !== 'Immediate').length
}

/** How every worker starts and ends. */
export const lifecycleChecks: readonly Check[] = [
  {
    name: 'a worker becomes ready, and exits once after stop()',
    async run(harness) {
      const probe = await harness.ready()
      probe.call('stop')
      await harness.waitForExit(probe, 'stop()')
    },
  },
  {
    name: 'kill() ends a ready worker',
    async run(harness) {
      const probe = await harness.ready()
      probe.call('kill')
      await harness.waitForExit(probe, 'kill()')
    },
  },
  ...(['stop', 'kill'] as const).map(
    (end): Check => ({
      name: `${end}() ends a worker that has only just been launched`,
      async run(harness) {
        const probe = harness.launch()
        probe.call(end)
        await harness.waitForExit(probe, `${end}()`)
      },
    }),
  ),
  {
    name: 'stop() and kill() are safe any number of times, also after the exit',
    async run(harness) {
      const probe = await harness.ready()
      const calls = ['stop', 'stop', 'kill', 'kill', 'stop'] as const
      for (const call of calls) probe.call(call)
      await harness.waitForExit(probe, 'kill()')
      for (const call of calls) probe.call(call)
    },
  },
  ...(['stop', 'kill'] as const).map(
    (end): Check => ({
      name: `${end}() of one worker leaves another alone`,
      when: staysUp,
      async run(harness) {
        const [older, newer] = await harness.readyPair()
        const [ended, spared] = end === 'kill' ? [older, newer] : [newer, older]
        ended.call(end)
        await harness.waitFor(`'exit' after ${end}()`, () => ended.has('exit') || spared.has('exit'))
        await harness.quietPeriod()
        assert.ok(!spared.has('exit'), `'exit' was reported for another worker than the one given ${end}().`)
      },
    }),
  ),
  {
    name: 'a worker does not hold the process open',
    when: staysUp,
    async run(harness) {
      // Node opens stdout and stderr on first use, and their handles would count against the worker.
      void [process.stdout, process.stderr]
      const before = activeHandles()
      await harness.ready()
      await harness.waitFor("the worker's handles to be unref()ed", () => activeHandles() <= before)
    },
  },
]

/** The check for the transport that `unstartable` makes. */
export const unstartableCheck: Check = {
  name: 'a worker that cannot start reports one exit, with a reason',
  async run(harness) {
    const probe = harness.launch()
    await harness.waitForExit(probe, 'a failed start')
    assert.ok(!probe.has('result'), "'result' was reported by a worker that cannot start.")
    if (harness.transport.takes !== 'one')
      assert.ok(!probe.has('ready'), "'ready' was reported by a worker that cannot start.")
    const facts = Object.values(probe.all('exit')[0]?.[0] as object)
    assert.ok(probe.has('failure') || facts.some(Boolean), "'exit' carries no error, exit code or signal.")
  },
}

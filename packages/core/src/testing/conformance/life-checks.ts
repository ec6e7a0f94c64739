import assert from 'node:assert/strict'
import type { Transport } from '../../transport/transport.js'
import type { Check } from './trial.js'

const staysUp = ({ takes }: Transport): boolean => takes !== 'one'

/** Handles that keep the event loop turning. Timers are left out, as test runners set their own. */
function holdingHandles(): number {
  return process.getActiveResourcesInfo().filter((kind) => kind !== 'Timeout' && kind !== 'Immediate').length
}

/** What every worker does, whatever it takes. */
export const lifeChecks: readonly Check[] = [
  {
    name: 'a worker becomes ready, and exits once after stop()',
    async run(trial) {
      const probe = await trial.ready()
      probe.handle.stop()
      await trial.exit(probe, 'stop()')
    },
  },
  {
    name: 'kill() ends a ready worker',
    async run(trial) {
      const probe = await trial.ready()
      probe.handle.kill()
      await trial.exit(probe, 'kill()')
    },
  },
  ...(['stop', 'kill'] as const).map(
    (end): Check => ({
      name: `${end}() ends a worker that has only just been launched`,
      async run(trial) {
        const probe = trial.launch()
        probe.handle[end]()
        await trial.exit(probe, `${end}()`)
      },
    }),
  ),
  {
    name: 'stop() and kill() are safe any number of times, also after the exit',
    async run(trial) {
      const probe = await trial.ready()
      const calls = ['stop', 'stop', 'kill', 'kill', 'stop'] as const
      for (const call of calls) probe.handle[call]()
      await trial.exit(probe, 'kill()')
      for (const call of calls) probe.handle[call]()
    },
  },
  {
    name: 'killing one worker leaves another alone',
    when: staysUp,
    async run(trial) {
      const [killed, spared] = await Promise.all([trial.ready(), trial.ready()])
      killed.handle.kill()
      await trial.exit(killed, 'kill()')
      await trial.quiet()
      assert.ok(!spared.has('exit'), 'The other worker exited too.')
    },
  },
  {
    name: 'a worker does not hold the process open',
    when: staysUp,
    async run(trial) {
      // Node opens these on first use, and they would count against the worker.
      void [process.stdout, process.stderr]
      const before = holdingHandles()
      await trial.ready()
      await trial.until("the worker's handles to be unref()ed", () => holdingHandles() <= before)
    },
  },
  {
    name: 'messages cross in both directions, in order',
    needs: 'messages',
    when: staysUp,
    async run(trial) {
      const probe = await trial.ready()
      const messages = ['first', { nested: [1, 'é'] }, 3]
      for (const message of messages) probe.call('send', message)
      await trial.until('the messages to come back', () => probe.all('message').length >= messages.length)
      assert.deepEqual(
        probe.all('message').map(([message]) => message),
        messages,
      )
    },
  },
  {
    name: 'a request is answered under its id',
    needs: 'requests',
    when: staysUp,
    async run(trial) {
      const probe = await trial.ready()
      probe.call('request', 7, { asked: true })
      await trial.until("'reply'", () => probe.has('reply'))
      assert.deepEqual(probe.all('reply'), [[7, { ok: true, value: { asked: true } }]])
    },
  },
  {
    name: 'ping() is answered',
    when: (transport) => transport.takes === 'none' && Number.isFinite(transport.heartbeatTimeout),
    async run(trial) {
      const probe = await trial.ready()
      probe.call('ping')
      await trial.until("'pong'", () => probe.has('pong'))
    },
  },
  {
    name: 'a replacement becomes ready beside the worker in its slot',
    when: (transport) => transport.takes === 'none' && transport.sharesSlot,
    async run(trial) {
      const old = await trial.ready({ slot: 0 })
      await trial.ready({ slot: 0 })
      assert.ok(!old.has('exit'), 'The old worker exited.')
    },
  },
  {
    name: 'a replacement is held until proceed() says that its slot is free',
    when: (transport) => transport.takes === 'none' && !transport.sharesSlot,
    async run(trial) {
      const old = await trial.ready({ slot: 0 })
      const next = trial.launch({ slot: 0, slotTaken: true })
      await trial.until("'held'", () => next.has('held'))
      old.handle.stop()
      await trial.exit(old, 'stop()')
      assert.ok(!next.has('ready'), "'ready' was reported before proceed().")
      next.call('proceed')
      await trial.until("'ready' after proceed()", () => next.has('ready'))
    },
  },
]

/** Run on the transport that cannot start. */
export const unstartableCheck: Check = {
  name: 'a worker that cannot start reports one exit, with a reason',
  async run(trial) {
    const probe = trial.launch()
    await trial.exit(probe, 'a failed start')
    assert.ok(!probe.has('result'), "'result' was reported.")
    if (trial.transport.takes !== 'one') assert.ok(!probe.has('ready'), "'ready' was reported.")
    const facts = Object.values(probe.all('exit')[0]?.[0] as object)
    assert.ok(probe.has('failure') || facts.some(Boolean), "'exit' carries no error, exit code or signal.")
  },
}

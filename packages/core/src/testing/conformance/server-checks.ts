import assert from 'node:assert/strict'
import type { Check } from './check.js'

/** Heartbeats, and how a replacement takes over a slot. */
export const serverChecks: readonly Check[] = [
  {
    name: 'each ping() is answered once, by the worker that got it',
    when: (transport) => transport.takes === 'none' && Number.isFinite(transport.heartbeatTimeout),
    async run(harness) {
      const probes = await harness.readyPair()
      for (const round of [1, 2]) {
        for (const probe of probes) {
          probe.call('ping')
          await harness.waitFor(`'pong' number ${round}`, () => probe.all('pong').length === round)
        }
      }
      await harness.quietPeriod()
    },
  },
  {
    name: 'a replacement becomes ready beside the worker in its slot',
    when: (transport) => transport.takes === 'none' && transport.sharesSlot,
    async run(harness) {
      const old = await harness.ready({ slot: 0 })
      await harness.ready({ slot: 0 })
      assert.ok(!old.has('exit'), 'The old worker exited.')
    },
  },
  {
    name: 'a replacement is held until proceed() says that its slot is free',
    when: (transport) => transport.takes === 'none' && !transport.sharesSlot,
    async run(harness) {
      const old = await harness.ready({ slot: 0 })
      const next = harness.launch({ slot: 0, slotTaken: true })
      await harness.waitFor("'held'", () => next.has('held'))
      old.call('stop')
      await harness.waitForExit(old, 'stop()')
      await harness.quietPeriod()
      next.call('proceed')
      await harness.waitFor("'ready' after proceed()", () => next.has('ready'))
    },
  },
]

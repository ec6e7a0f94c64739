import assert from 'node:assert/strict'
import { inspect, isDeepStrictEqual } from 'node:util'
import type { Reply } from '../../transport/worker.js'
import { assertSame, brief } from './assert-same.js'
import { type Check, range, staysUp, takesMany } from './check.js'
import type { Harness } from './harness.js'
import type { Probe } from './probe.js'
import { LARGE_TEXTS } from './value-checks.js'

const messagesOf = (probe: Probe): unknown[] => probe.all('message').map(([message]) => message)

async function expectMessages(harness: Harness, probe: Probe, messages: unknown[]): Promise<void> {
  await harness.waitFor(`each 'message' to come back`, () => probe.all('message').length >= messages.length)
  await harness.quietPeriod()
  assertSame(messagesOf(probe), messages, "Each 'message' must come back once, unchanged and in order")
}

async function replyTo(harness: Harness, probe: Probe, id: number): Promise<Reply> {
  const find = (): unknown => probe.all('reply').find(([replyId]) => replyId === id)?.[1]
  await harness.waitFor(`the 'reply' to request ${id}`, () => find() !== undefined)
  return find() as Reply
}

/**
 * Has the worker put each question to the parent, and returns the requests' ids. A worker without the optional
 * 'ask' act sends the messages back unchanged, and then there are no ids.
 */
async function ask(harness: Harness, probe: Probe, questions: string[]): Promise<number[]> {
  const messages = questions.map((value) => ({ act: 'ask', value }))
  for (const message of messages) probe.call('send', message)
  const isEchoed = (): boolean => isDeepStrictEqual(messagesOf(probe), messages)
  await harness.waitFor(
    "the worker's own 'request'",
    () => isEchoed() || probe.all('request').length >= questions.length,
  )
  if (isEchoed()) return []
  const asked = probe.all('request').map(([, question]) => question)
  assertSame(asked, questions, "Each 'request' must be reported once, unchanged and in order")
  return probe.all('request').map(([id]) => id as number)
}

/** Messages and requests, in both directions. */
export const messageChecks: readonly Check[] = [
  {
    name: 'messages cross in both directions, in order',
    needs: ['messages'],
    when: staysUp,
    async run(harness) {
      const probe = await harness.ready()
      const messages = ['first', { nested: [1, 'é'] }, ...LARGE_TEXTS, 0, 3, 3]
      for (const message of messages) probe.call('send', message)
      await expectMessages(harness, probe, messages)
    },
  },
  {
    name: 'two workers each get their own messages',
    needs: ['messages'],
    when: staysUp,
    async run(harness) {
      const probes = await harness.readyPair()
      for (const [index, probe] of probes.entries()) probe.call('send', index)
      await harness.waitFor("each 'message' to come back", () => probes.flatMap(messagesOf).length >= 2)
      await harness.quietPeriod()
      assertSame(probes.map(messagesOf), [[0], [1]], "A 'message' was reported for the wrong worker")
    },
  },
  {
    name: 'a message arrives ahead of a job that is given later',
    needs: ['messages'],
    when: takesMany,
    async run(harness) {
      const probe = await harness.ready()
      for (const round of range(5)) {
        const job = harness.job({ act: 'echo', value: round })
        probe.call('send', round)
        probe.run(job)
        await harness.expect(probe, job, 'result')
        const before = probe.reports.slice(
          0,
          probe.reports.findIndex(({ name, args }) => name === 'result' && args[0] === job.id),
        )
        const isInOrder = before.some(({ name, args }) => name === 'message' && args[0] === round)
        assert.ok(isInOrder, "A job overtook the 'message' that was sent before it.")
      }
    },
  },
  {
    name: 'each request is answered under its id, by the worker that got it',
    needs: ['requests'],
    when: staysUp,
    async run(harness) {
      const probes = await harness.readyPair()
      const requests = probes.flatMap((probe, worker) =>
        [7, 3, 12].map((id) => ({ probe, id, value: { worker, id } })),
      )
      for (const { probe, id, value } of requests) probe.call('request', id, value)
      for (const { probe, id, value } of requests) {
        const reply = await replyTo(harness, probe, id)
        assertSame(reply, { ok: true, value }, `The 'reply' to request ${id} is wrong`)
      }
      await harness.quietPeriod()
    },
  },
  {
    name: 'a request that fails in the worker is answered with the error',
    needs: ['requests'],
    when: staysUp,
    async run(harness) {
      const probe = await harness.ready()
      const message = { act: 'fail', value: 'out of cheese' }
      probe.call('request', 1, message)
      const reply = await replyTo(harness, probe, 1)
      // A worker without the optional 'fail' request answers with the message.
      if (isDeepStrictEqual(reply, { ok: true, value: message })) return
      const hasError = reply.ok === false && inspect(reply.error).includes(message.value)
      assert.ok(hasError, `The 'reply' should carry the worker's error: ${brief(reply)}`)
    },
  },
  {
    name: "a worker's own requests get the parent's replies, also errors",
    needs: ['messages', 'requests'],
    when: staysUp,
    async run(harness) {
      const probes = await harness.readyPair()
      for (const probe of probes) {
        const [first, second] = await ask(harness, probe, ['first', 'second'])
        if (first === undefined || second === undefined) return
        const answers = [
          { asked: 'second', value: 42 },
          { asked: 'first', error: 'out of cheese' },
        ]
        // The later request is answered first, so that replies which are matched by order go astray.
        probe.call('reply', second, { ok: true, value: 42 })
        await harness.waitFor('the worker to get reply()', () => messagesOf(probe).length > 0)
        assertSame(messagesOf(probe), answers.slice(0, 1), 'The worker got the wrong reply()')
        probe.call('reply', first, { ok: false, error: new Error('out of cheese') })
        await harness.waitFor('the worker to get an error from reply()', () => messagesOf(probe).length > 1)
        assertSame(messagesOf(probe), answers, 'The worker got the wrong error from reply()')
      }
    },
  },
]

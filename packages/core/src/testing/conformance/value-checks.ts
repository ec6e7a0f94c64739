import assert from 'node:assert/strict'
import { assertSame, brief } from './assert-same.js'
import type { Check } from './check.js'
import type { Harness } from './harness.js'

/**
 * Each text is longer than one 64 KB read, and fits a command's argument, which Linux limits to 128 KB. Their
 * three-byte characters start at different offsets, so a read ends inside a character in at least one text.
 */
export const LARGE_TEXTS: readonly string[] = ['', 'a'].map((padding) => padding + '日本語'.repeat(13_000))

async function assertEchoes(harness: Harness, value: unknown, problem: string): Promise<void> {
  assertSame(await harness.outputOf(harness.job({ act: 'echo', value })), value, problem)
}

/** The input must be captured at `prepare`, and the payload must serve for more than one attempt. */
function captureChecks<Value>(
  kind: string,
  needs: Check['needs'],
  make: () => Value,
  change: (value: Value) => void,
): Check[] {
  return [
    {
      name: `prepare() captures ${kind}`,
      needs,
      async run(harness) {
        const value = make()
        const job = harness.job({ act: 'echo', value })
        assertSame(value, make(), "prepare() changed the caller's input")
        change(value)
        assertSame(await harness.outputOf(job), make(), 'prepare() did not copy the whole input')
      },
    },
    {
      name: `a payload of ${kind} can be sent again, as for a retry`,
      needs,
      async run(harness) {
        const job = harness.job({ act: 'echo', value: make() })
        await harness.outputOf(job)
        const again = await harness.outputOf({ ...job, attempt: 2 }).catch((error: Error) => error.message)
        assertSame(again, make(), 'The payload did not survive its first use')
      },
    },
  ]
}

/** How inputs and outputs cross, and what the transport says of their sizes. */
export const valueChecks: readonly Check[] = [
  {
    name: 'JSON values cross unchanged',
    async run(harness) {
      const value = { text: 'two\nlines "é" 日本語 🎉 $(x)', list: [0, -1.5, true, null, '', [], {}] }
      for (const each of [value, 0, false]) await assertEchoes(harness, each, 'A JSON value was changed')
    },
  },
  {
    name: 'large values with multi-byte characters cross unchanged',
    async run(harness) {
      for (const text of LARGE_TEXTS)
        await assertEchoes(harness, text, 'A value that spans chunks was changed')
    },
  },
  {
    name: 'the values of structuredClone cross unchanged, and a function is refused',
    needs: ['structuredClone'],
    async run(harness) {
      assert.throws(() => harness.job({ act: 'echo', value: () => {} }), 'prepare() took a function.')
      const map = new Map([[1n, new Set([undefined, Number.NaN])]])
      const value = { map, date: new Date(0), floats: new Float64Array([0.5]) }
      await assertEchoes(harness, value, 'A value of structuredClone was changed')
    },
  },
  ...captureChecks(
    'nested objects',
    [],
    () => ({ rows: [{ list: ['before'] }] }),
    ({ rows }) => rows[0]?.list.fill('after'),
  ),
  ...captureChecks(
    'bytes',
    ['structuredClone'],
    () => ({ bytes: new Uint8Array(100_000).fill(1) }),
    ({ bytes }) => bytes.fill(2),
  ),
  ...(['result', 'failure'] as const).map(
    (outcome): Check => ({
      name: `the size of a large ${outcome}, if reported, is roughly its bytes`,
      async run(harness) {
        const value = 'x'.repeat(100_000)
        const job = harness.job({ act: outcome === 'result' ? 'echo' : 'fail', value })
        const probe = await harness.start(job)
        const reported = await harness.expect(probe, job, outcome)
        const size = probe.endOf(job)?.args[3] as number | undefined
        // A transport may shorten an error's message.
        const { length } = outcome === 'result' ? value : String((reported as Error)?.message ?? reported)
        const isFair = size === undefined || size >= length / 4
        assert.ok(isFair, `A '${outcome}' of ${length} characters was reported with the size ${size}.`)
      },
    }),
  ),
  {
    name: 'traffic(), if present, follows what has crossed',
    async run(harness) {
      const job = harness.job({ act: 'echo', value: LARGE_TEXTS[0] })
      const probe = harness.launch({}, job)
      if (!probe.hasMethod('traffic')) return
      const { bytesRead: before } = probe.call('traffic')
      await harness.waitFor("'ready'", () => probe.has('ready'))
      if (harness.transport.takes === 'many') probe.run(job)
      await harness.expect(probe, job, 'result')
      const after = probe.call('traffic')
      const hasGrown = after.bytesRead - before >= 1000
      assert.ok(hasGrown, `traffic() did not count a large result: ${brief([before, after.bytesRead])}`)
      assert.ok(after.finishing === undefined, 'traffic() calls a job finishing after its result.')
      await harness.waitFor('traffic() to have nothing unsent', () => !probe.call('traffic').hasUnsent)
    },
  },
]

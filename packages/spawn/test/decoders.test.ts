import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { LineDecoder } from '../src/process/line-decoder.js'
import { findMessage } from '../src/rpc/messages.js'

const seeded = { seed: 7, numRuns: 500 }
const cuts = fc.array(fc.nat())
const line = fc.string({ unit: 'binary' }).map((text) => text.replace(/[\r\n\uFEFF]/g, ''))

function cut(bytes, places) {
  const ends = [...places.map((place) => place % (bytes.length + 1)).sort((a, b) => a - b), bytes.length]
  return ends.map((end, index) => bytes.subarray(ends[index - 1] ?? 0, end))
}

function decode(chunks, encoding = 'utf8', longest = Number.POSITIVE_INFINITY) {
  const decoder = new LineDecoder(encoding, longest)
  const lines = [...chunks.flatMap((chunk) => decoder.write(chunk)), ...decoder.end()]
  return { lines, hasOverflowed: decoder.hasOverflowed }
}

test('lines survive any cuts, line ends and byte order mark', async () => {
  const rows = fc.array(fc.tuple(line, fc.constantFrom('\n', '\r\n')))
  const styles = fc.tuple(fc.constantFrom('', '\uFEFF'), fc.constantFrom('utf8', 'utf16le'))
  const property = fc.property(rows, line, styles, cuts, (ended, last, [bom, encoding], places) => {
    const bytes = Buffer.from(bom + ended.flat().join('') + last, encoding)
    const expected = [...ended.map(([text]) => text), ...(last === '' ? [] : [last])]
    expect(decode(cut(bytes, places), encoding).lines).toEqual(expected)
  })
  await fc.assert(property, seeded)
})

test('corrupt bytes decode the same however they are cut, and harm no other line', async () => {
  const property = fc.property(fc.uint8Array({ maxLength: 60 }), cuts, (noise, places) => {
    const bytes = Buffer.concat([Buffer.from('before\n'), noise, Buffer.from('\nafter')])
    const { lines } = decode(cut(bytes, places))
    expect(lines).toEqual(bytes.toString().split(/\r?\n/))
    expect([lines[0], lines.at(-1)]).toEqual(['before', 'after'])
  })
  await fc.assert(property, seeded)
})

test('lines end at the first that is too long, however they are cut', async () => {
  const property = fc.property(fc.array(fc.integer({ min: 1, max: 12 })), cuts, (lengths, places) => {
    const all = lengths.map((length) => 'x'.repeat(length))
    const first = lengths.findIndex((length) => length > 10)
    expect(decode(cut(Buffer.from(all.join('\n')), places), 'utf8', 10)).toEqual({
      lines: first === -1 ? all : all.slice(0, first),
      hasOverflowed: first !== -1,
    })
  })
  await fc.assert(property, seeded)
})

test('a message is found amid stray text, and a part of one is never taken for a message', async () => {
  const property = fc.property(line, line, fc.json(), fc.nat(), (before, after, result, place) => {
    const text = `{"jsonrpc":"2.0","id":1,"result":${result}}`
    expect(findMessage(before + text + after)).toEqual({
      message: JSON.parse(text),
      start: before.length,
      end: before.length + text.length,
    })
    expect(findMessage(text.slice(0, place % text.length))).toBeUndefined()
  })
  await fc.assert(property, seeded)
})

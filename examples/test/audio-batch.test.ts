import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { tempFolder } from '../../test/support.js'
import { decodeWav } from '../audio-batch/wav.js'
import { runExample, startExample } from './support.js'

const isInstalled = (program) => spawnSync(program, ['-h']).error === undefined
const RATE = 16_000
const FRAMES = 8_000

const words = (...values) => Buffer.from(Uint16Array.from(values).buffer)
const longs = (...values) => Buffer.from(Uint32Array.from(values).buffer)
const chunk = (id, body, size = body.length) =>
  Buffer.concat([Buffer.from(id), longs(size), body, Buffer.alloc(body.length % 2)])

/** A tone at 0.4 over an offset of 0.3, which the filter has to take out. */
function wav({
  bits = 16,
  float = false,
  channels = 1,
  extensible = false,
  extras = [],
  dataSize = undefined,
}) {
  const width = bits / 8
  const data = Buffer.alloc(FRAMES * channels * width)
  for (let at = 0; at < data.length; at += width) {
    const value = 0.3 + 0.4 * Math.sin((2 * Math.PI * 1000 * Math.floor(at / width / channels)) / RATE)
    if (float) data[bits === 32 ? 'writeFloatLE' : 'writeDoubleLE'](value, at)
    else if (bits === 8) data[at] = Math.round(128 + value * 128)
    else data.writeIntLE(Math.round(value * 2 ** (bits - 1)), at, width)
  }
  const format = float ? 3 : 1
  const guid = Buffer.from('000000001000800000aa00389b71', 'hex')
  const fmt = Buffer.concat([
    words(extensible ? 0xfffe : format, channels),
    longs(RATE, RATE * channels * width),
    words(channels * width, bits),
    ...(extensible ? [words(22, bits), longs(3), words(format), guid] : []),
  ])
  const after = dataSize === undefined ? extras : []
  const chunks = [...extras, chunk('fmt ', fmt), chunk('data', data, dataSize), ...after]
  return chunk('RIFF', Buffer.concat([Buffer.from('WAVE'), ...chunks]))
}

const RECORDINGS = {
  'plain.wav': wav({}),
  'OLD.WAV': wav({ bits: 8 }),
  '-studio [take 2] $(x).wav': wav({ bits: 24, channels: 2, extensible: true }),
  'day 1/録音.wav': wav({ bits: 32, float: true, channels: 2 }),
  'double.wav': wav({ bits: 64, float: true }),
  'wide.wav': wav({ bits: 32 }),
  'tagged.wav': wav({ extras: [chunk('JUNK', Buffer.alloc(27)), chunk('iXML', Buffer.from('<data/>'))] }),
  'piped.wav': wav({ dataSize: 0xffffffff }),
  'cut-off.wav': wav({ dataSize: 0 }),
}

// CI installs sox, so there its tests fail rather than skip.
const available = {
  node: true,
  sox: Boolean(process.env.CI) || isInstalled('sox'),
  ffmpeg: isInstalled('ffmpeg'),
}

describe.each(Object.keys(available))('with %s', (program) => {
  test.runIf(available[program])(
    'WAV files as people save them are cleaned, and a corrupt one is named',
    async () => {
      const folder = tempFolder({
        ...RECORDINGS,
        'bad.wav': 'RIFF',
        '._plain.wav': 'metadata',
        'notes.txt': '',
      })
      const { stdout, exitCode } = await runExample('audio-batch', [folder, '--program', program])
      expect(stdout.match(/^Failed: .*?: \S/gm)).toEqual([expect.stringContaining('bad.wav')])
      expect([stdout, exitCode]).toEqual([expect.stringContaining('9 of 10 files'), 1])
      for (const name of Object.keys(RECORDINGS)) {
        const { samples, rate } = decodeWav(readFileSync(join(folder, 'cleaned', name)))
        expect([name, samples.length, rate]).toEqual([name, FRAMES, RATE])
        const settled = samples.subarray(FRAMES / 2)
        expect(Math.max(...settled), name).toBeCloseTo(0.4, 1)
        expect(Math.min(...settled), name).toBeCloseTo(-0.4, 1)
      }
      expect(readdirSync(join(folder, 'cleaned'))).toHaveLength(9)
    },
  )
})

test('with no arguments it cleans samples of its own', async () => {
  const { stdout, exitCode } = await runExample('audio-batch', [], { env: { TMPDIR: tempFolder() } })
  expect(stdout).toMatch(/^Failed: corrupt\.wav: /m)
  expect(stdout).toContain('8/8, 1 failed')
  expect([readdirSync(/7 of 8 files are in (.*)/.exec(stdout)[1]).length, exitCode]).toEqual([7, 0])
})

test('a missing folder is named', async () => {
  const { stderr, exitCode } = await runExample('audio-batch', ['/no/such/folder'])
  expect([stderr, exitCode]).toEqual([expect.stringContaining('no folder /no/such/folder'), 2])
})

test('a second folder, or a file for a folder, is refused', async () => {
  const folder = tempFolder({ 'a.wav': RECORDINGS['plain.wav'] })
  expect((await runExample('audio-batch', [folder, 'out'])).stderr).toContain('Name one folder')
  expect((await runExample('audio-batch', [join(folder, 'a.wav')])).stderr).toContain('There is no folder')
})

test.skipIf(process.platform === 'win32')('Ctrl-C leaves no process and no half-written file', async () => {
  // In place of sox, a program that stops half-way through its output.
  const folder = tempFolder({ 'in/a.wav': RECORDINGS['plain.wav'] })
  const script = `[ "$1" = --version ] && exit\nfor arg; do case $arg in */.drafts-*) echo half > "$arg";; esac; done`
  writeFileSync(join(folder, 'sox'), `#!/bin/sh\n${script}\necho $$ > id; mv id pid; exec sleep 30\n`)
  execFileSync('chmod', ['+x', join(folder, 'sox')])
  const env = { PATH: `${folder}:${process.env.PATH}` }
  const { child, finished } = startExample('audio-batch', ['in'], { cwd: folder, env, detached: true })
  await vi.waitUntil(() => existsSync(join(folder, 'pid')), { timeout: 30_000 })
  expect(readdirSync(join(folder, 'in/cleaned'), { recursive: true })).toHaveLength(2)
  process.kill(-child.pid, 'SIGINT')
  expect(await finished).toMatchObject({
    exitCode: 130,
    stdout: expect.stringContaining('Interrupted. 0 of 1'),
  })
  expect(readdirSync(join(folder, 'in/cleaned'))).toEqual([])
  expect(() => process.kill(Number(readFileSync(join(folder, 'pid'), 'utf8')), 0)).toThrow('ESRCH')
})

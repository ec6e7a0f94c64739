import { execFileSync, spawnSync } from 'node:child_process'
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { isAlive, linesOf, tempFolder } from '../../test/support.js'
import { runExample, startExample } from './support.js'

// CI installs sox, so there its tests fail rather than skip.
const hasSox = Boolean(process.env.CI) || spawnSync('sox', ['-h']).error === undefined
const SAMPLES = 8_000
const PATIENCE = { timeout: 30_000 }

const samplesIn = (file) => Number(execFileSync('sox', ['--info', '-s', file], { encoding: 'utf8' }))
const clean = (cwd) => runExample('audio-batch', ['in', 'out'], { cwd })

function tone(type = 'wav') {
  const file = join(tempFolder(), `tone.${type}`)
  execFileSync('sox', [
    '-r',
    '8000',
    '-n',
    '-b',
    '16',
    file,
    'synth',
    `${SAMPLES}s`,
    'sine',
    '440',
    'vol',
    '0.5',
  ])
  return readFileSync(file)
}

/** Starts a run in which sox, once it has written a file named `held…`, does not exit until `release`. */
function startHeld(cwd, env = {}) {
  const wait = 'echo $$ >> pids; until [ -e go ]; do sleep 0.02; done'
  const bin = tempFolder({
    sox: `#!/bin/sh\nPATH=\${PATH#*:}\nsox "$@" || exit\ncase "$*" in */in/held*) ${wait};; esac\n`,
  })
  chmodSync(join(bin, 'sox'), 0o755)
  const options = { cwd, env: { ...env, PATH: `${bin}:${process.env.PATH}` }, detached: true }
  const pids = () => (existsSync(join(cwd, 'pids')) ? linesOf(join(cwd, 'pids')).map(Number) : [])
  return {
    ...startExample('audio-batch', ['in', 'out'], options),
    pids,
    held: () => vi.waitUntil(() => pids().length > 0, PATIENCE),
    release: () => writeFileSync(join(cwd, 'go'), ''),
  }
}

test.each([
  [[], 'Usage: '],
  [['in'], 'Usage: '],
  [['in', 'out', '1GB', 'more'], 'Usage: '],
  [['nowhere', 'out'], /There is no folder .*nowhere/],
  [['in', 'in'], 'must not hold'],
  [['in', '.'], 'must not hold'],
  [['in', 'out', 'plenty'], 'budget'],
])('the arguments %j are refused', async (args, message) => {
  const { stderr, exitCode } = await runExample('audio-batch', args, { cwd: tempFolder({ 'in/a.wav': '' }) })
  expect(stderr).toMatch(message)
  expect(exitCode).toBe(2)
})

test.skipIf(process.platform === 'win32')('a missing sox is named once', async () => {
  const cwd = tempFolder({ 'in/a.wav': '', 'in/b.wav': '' })
  const { stderr, exitCode } = await runExample('audio-batch', ['in', 'out'], { cwd, env: { PATH: cwd } })
  expect([stderr.match(/'sox' was not found/g)?.length, exitCode]).toEqual([1, 2])
})

describe.runIf(hasSox && process.platform !== 'win32')('with sox', () => {
  test('cleans a folder as people keep it, and lists the files that failed', async () => {
    const wav = tone()
    const recordings = {
      'a.wav': wav,
      'a.flac': tone('flac'),
      'a.aiff': tone('aiff'),
      'OLD.WAV': wav,
      '[a].wav': wav,
      '*.wav': wav,
      '-it\'s "take 2" $(x).wav': wav,
      'album.flac/録音.wav': wav,
      'cut-off.wav': Buffer.from(wav).fill(0, 40, 44),
      'tagged.wav': Buffer.concat([wav, Buffer.from('JUNK\x04\0\0\0note')]),
    }
    const cwd = tempFolder({ ...recordings, 'bad.wav': 'RIFF', 'empty.ogg': '', '._a.wav': '', 'a.txt': '' })
    const run = () => runExample('audio-batch', ['.', 'cleaned', '100MB'], { cwd })
    const { stdout, stderr, exitCode } = await run()
    expect([stdout, exitCode]).toEqual(['10 cleaned, 0 skipped, 2 failed of 12\n', 1])
    expect(stderr.match(/(?<=^Failed: )\S+(?=: sox FAIL)/gm).sort()).toEqual(['bad.wav', 'empty.ogg'])
    for (const name of Object.keys(recordings))
      expect(samplesIn(join(cwd, 'cleaned', `${name}.flac`)), name).toBe(SAMPLES)
    expect(readdirSync(join(cwd, 'cleaned'))).toHaveLength(10)
    expect((await run()).stdout).toBe('0 cleaned, 10 skipped, 2 failed of 12\n')
  })

  test('Ctrl-C finishes the running files, and a second run does the rest', async () => {
    const [wav, total] = [tone(), availableParallelism() * 3 + 3]
    const cwd = tempFolder(
      Object.fromEntries(Array.from({ length: total }, (_, n) => [`in/held${n}.wav`, wav])),
    )
    const run = startHeld(cwd)
    await run.held()
    process.kill(-run.child.pid, 'SIGINT')
    run.release()
    const { stdout, exitCode } = await run.finished
    const started = run.pids().length
    expect(started).toBeLessThan(total)
    expect([stdout, exitCode]).toEqual([`${started} cleaned, 0 skipped, 0 failed of ${total}\n`, 130])
    expect(await clean(cwd)).toMatchObject({
      stdout: `${total - started} cleaned, ${started} skipped, 0 failed of ${total}\n`,
      exitCode: 0,
    })
    expect(readdirSync(join(cwd, 'out'))).toHaveLength(total)
  })

  test('after SIGKILL, a second run makes the unfinished file again and clears its draft', async () => {
    const cwd = tempFolder({ 'in/a.wav': tone(), 'in/held.wav': tone() })
    const run = startHeld(cwd)
    await run.held()
    await vi.waitUntil(() => existsSync(join(cwd, 'out/a.wav.flac')), PATIENCE)
    run.child.kill('SIGKILL')
    await run.finished
    await vi.waitUntil(() => !run.pids().some(isAlive), PATIENCE)
    expect(await clean(cwd)).toMatchObject({ stdout: '1 cleaned, 1 skipped, 0 failed of 2\n', exitCode: 0 })
    expect(readdirSync(join(cwd, 'out')).sort()).toEqual(['a.wav.flac', 'held.wav.flac'])
    expect(samplesIn(join(cwd, 'out/held.wav.flac'))).toBe(SAMPLES)
  })

  test('the bar leaves out the files that are skipped', async () => {
    const wav = tone()
    const cwd = tempFolder({ 'in/a.wav': wav, 'out/a.wav.flac': '', 'in/b.wav': wav, 'in/held.wav': wav })
    const run = startHeld(cwd, { NODE_OPTIONS: '--import=data:text/javascript,process.stderr.isTTY=true' })
    let drawn = ''
    run.child.stderr.on('data', (text) => (drawn += text))
    await vi.waitFor(() => expect(drawn).toMatch(/ 50%, \w+ left/), PATIENCE)
    run.release()
    expect((await run.finished).stdout).toBe('2 cleaned, 1 skipped, 0 failed of 3\n')
  })
})

import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { rateLimit } from '@pool/core'
import { spawn } from '@pool/spawn'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { allGone, collect, folderOf, posix, range, rejection, runNode, until } from '../../../test/support.js'
import { commandPool, fixture, pidsIn, poolOf, sh, textOf } from './support.js'

/** The script gets the draft as $1. */
const writing = (creates, script, ...args) => ({ creates, command: (draft) => sh(script, draft, ...args) })

describe.runIf(posix)('creates', () => {
  test('makes the folder, names the file only on success, and skips it the next time', async () => {
    const at = folderOf()
    const spec = writing(at('a/b/x.flac'), 'echo "$1" > "$1"; test ! -e "$2"', at('a/b/x.flac'))
    expect(await commandPool().run(spec)).toMatchObject({ skipped: false })
    const draft = textOf(at('a/b/x.flac'))
    expect(draft).toMatch(/\/a\/b\/\.pool-draft-.*x\.flac\n$/)
    expect(await commandPool().run(spec)).toMatchObject({ skipped: true, stdout: '', exitCode: 0 })
    expect(await collect(commandPool().stream(spec))).toEqual([])
    expect([readdirSync(at('a/b')), textOf(at('a/b/x.flac'))]).toEqual([['x.flac'], draft])
  })

  test('flushes the draft before it gets its name, and fails if the disk does', async () => {
    const at = folderOf()
    const handle = await open(process.execPath)
    await handle.close()
    const datasync = vi.spyOn(Object.getPrototypeOf(handle), 'datasync')
    onTestFinished(() => datasync.mockRestore())
    const fault = Object.assign(new Error('I/O error'), { code: 'EIO' })
    datasync.mockRejectedValueOnce(fault)
    expect(await rejection(commandPool().run(writing(at('x'), 'echo > "$1"')))).toBe(fault)
    expect(readdirSync(at())).toEqual([])
  })

  test("an array's stdout is the file itself, so maxBuffer does not apply", async () => {
    const at = folderOf()
    const command = sh('test -f /dev/stdout && head -c 100000 /dev/zero; echo note >&2')
    const pool = commandPool({ maxBuffer: 1000, output: 'events' }, { timeout: 30_000 })
    expect(await pool.run({ creates: at('x'), command })).toMatchObject({ stdout: '', stderr: 'note\n' })
    expect(readFileSync(at('x')).length).toBe(100_000)
  })

  test('takes long, non-Latin and odd names', async () => {
    const at = folderOf()
    const names = [`${'a'.repeat(251)}.wav`, `${'🎵'.repeat(62)}.wav`, '音楽 ü.wav', "-n $& '\n*.wav", '.x']
    await commandPool().map(names.map((name) => writing(at(name), 'printf %s "$2" > "$1"', name)))
    expect(readdirSync(at()).sort()).toEqual(names.toSorted())
    expect(names.map((name) => textOf(at(name)))).toEqual(names)
  })

  test("a relative path starts from the command's cwd", async () => {
    const at = folderOf({ 'own/in': '' })
    await commandPool({ cwd: at() }).map([
      writing('out/a', 'echo > "$1"'),
      { ...writing('b', 'echo > "$1"'), cwd: relative('', at('own')) },
      writing(pathToFileURL(at('c')), 'echo > "$1"'),
    ])
    expect(['out/a', 'own/b', 'c'].filter((name) => !existsSync(at(name)))).toEqual([])
  })

  test('a failure leaves no file and no open descriptor', async () => {
    const at = folderOf()
    const pool = commandPool()
    await pool.run(['true'])
    const specs = [
      writing(at('a'), 'echo half > "$1"; exit 1'),
      writing(at('b'), 'mkdir "$1"; echo half > "$1/x"; kill -9 $$'),
      writing(at('c'), 'true'),
      { creates: at('d'), command: ['./no-such-program'] },
      { creates: at('e'), command: ['true', 'x'.repeat(2 ** 22)] },
      writing(at('f'.repeat(300)), 'echo > "$1"'),
    ]
    expect((await collect(pool.settle(specs, { ordered: true }))).map(({ error }) => error.code)).toEqual([
      ...range(3).map(() => 'ERR_POOL_COMMAND_FAILED'),
      ...range(2).map(() => 'ERR_POOL_WORKER_START'),
      'ENAMETOOLONG',
    ])
    expect(readdirSync(at())).toEqual([])
    if (process.platform === 'linux')
      expect((await pool.run(['ls', '-l', `/proc/${process.pid}/fd`])).stdout).not.toContain(at())
  })

  test.each(['abort', 'destroy'])('%s leaves nothing, though the command exits with 0', async (how) => {
    const [at, notes] = [folderOf(), folderOf()]
    const [pool, controller] = [commandPool(), new AbortController()]
    const script = 'trap "exit 0" TERM; echo half > "$1"; sleep 30 & echo $$ > "$2"; wait'
    const failed = rejection(pool.run(writing(at('x'), script, notes('pid')), { signal: controller.signal }))
    await pidsIn(notes('pid'))
    if (how === 'abort') controller.abort()
    await Promise.all([failed, how === 'abort' ? pool.close() : pool.destroy()])
    expect(readdirSync(at())).toEqual([])
  })

  test.each(['exit 1', 'sleep 30 & exit 1', 'sleep 30'])('a retry after "%s" starts afresh', async (end) => {
    const at = folderOf()
    const script = `if [ -e "$2" ]; then echo whole >> "$1"; else echo half > "$1"; : > "$2"; ${end}; fi`
    const options = { timeout: 300, retries: { count: 9, delay: 0 } }
    await commandPool().run(writing(at('out/x'), script, at('tried')), options)
    expect([readdirSync(at('out')), textOf(at('out/x'))]).toEqual([['x'], 'whole\n'])
  })

  test('waits for children that are still writing, but not past stopTimeout', async () => {
    const at = folderOf()
    const late = sh('echo early; (while kill -0 $$; do sleep 0.01; done; echo late) 2>/dev/null &')
    await commandPool().run({ creates: at('x'), command: late })
    expect(textOf(at('x'))).toBe('early\nlate\n')
    const stuck = commandPool({}, { stopTimeout: 50 }).run({ creates: at('y'), command: sh('sleep 30 &') })
    await expect(stuck).rejects.toThrow('left processes running')
    expect(readdirSync(at())).toEqual(['x'])
  })

  test('empty stdout makes an empty file, also for an input that is given twice', async () => {
    const at = folderOf()
    const pool = poolOf(spawn((name) => ({ creates: at(name), command: ['true'] })))
    await pool.map(['x', 'x', 'x'])
    expect([readdirSync(at()), textOf(at('x'))]).toEqual([['x'], ''])
  })

  test('says so when the program writes the real name itself', async () => {
    const at = folderOf()
    const spec = { creates: at('x'), command: sh('echo data > "$1"', at('x')) }
    await expect(commandPool().run(spec)).rejects.toThrow("Give 'command' as a function")
    expect(textOf(at('x'))).toBe('data\n')
  })

  test.each([1, 2])('two inputs with one output are an error in every run, with max %i', async (max) => {
    const at = folderOf()
    for (const skipped of [false, true]) {
      const transport = spawn((name) => ({ creates: at('x'), command: ['echo', name] }))
      const batch = poolOf(transport, { max }).settle(['a/x', 'b/x'], { ordered: true })
      expect(await collect(batch)).toMatchObject([
        { value: { skipped } },
        { error: { code: 'ERR_POOL_INVALID_OPTION', message: expect.stringContaining(at('x')) } },
      ])
      expect(textOf(at('x'))).toBe('a/x\n')
    }
  })

  test('skipped inputs take no place of a rate limit', async () => {
    const at = folderOf()
    for (const name of range(600)) writeFileSync(at(`${name}`), '')
    const pool = poolOf(
      spawn((name) => ({ creates: at(`${name}`), command: ['true'] })),
      { limits: [rateLimit({ count: 1, per: 3_600_000 })] },
    )
    expect((await pool.map(range(601))).findIndex(({ skipped }) => !skipped)).toBe(600)
    expect(await pool.run(0)).toMatchObject({ skipped: true })
    expect(await collect(pool.stream(0))).toEqual([])
  })

  test("the next run clears a killed run's draft, and leaves a live run's", async () => {
    const [at, notes] = [folderOf(), folderOf()]
    const { child, ended } = runNode([fixture('creates.js'), at('x'), notes('pid')])
    const pids = await pidsIn(notes('pid'))
    await commandPool().run(writing(at('other'), 'echo > "$1"'))
    await until(() => readdirSync(at()).length === 2)
    child.kill('SIGKILL')
    await Promise.all([ended, allGone(pids)])
    expect(readdirSync(at()).sort()).toEqual([expect.stringContaining('.pool-draft-'), 'other'])
    await commandPool().run(writing(at('x'), 'echo whole > "$1"'))
    expect([readdirSync(at()).sort(), textOf(at('x'))]).toEqual([['other', 'x'], 'whole\n'])
  })
})

import { createReadStream, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PassThrough, Readable } from 'node:stream'
import { spawn } from '@pool/spawn'
import { describe, expect, test } from 'vitest'
import { collect, isAlive, MB, rejection, tempFolder, until } from '../../../test/support.js'
import { commandPool, poolOf, sh, textOf } from './support.js'

describe('stream', () => {
  test('gives the lines of untidy output as if it were tidy', async () => {
    const script =
      "printf '\\357\\273\\277a\\r'; sleep 0.02; printf '\\n\\r\\n\\346'; sleep 0.02; printf '\\227\\245'"
    expect(await collect(commandPool().stream(sh(script)))).toEqual(['a', '', '日'])
  })

  test('gives a line while the command still runs, and leaving the loop ends it', async () => {
    const pool = commandPool()
    let pid = 0
    for await (const line of pool.stream(sh('echo $$; exec sleep 100'))) {
      pid = Number(line)
      expect(isAlive(pid)).toBe(true)
      break
    }
    await pool.close()
    expect(isAlive(pid)).toBe(false)
  })

  test('loses no line when the command exits ahead of its consumer', async () => {
    const pool = commandPool()
    const lines = pool.stream(['seq', 15_000])
    await lines.next()
    const [{ pid }] = pool.workers
    await until(() => !isAlive(pid))
    await pool.run(['sleep', 0.1])
    expect(await collect(lines)).toEqual(Array.from({ length: 14_999 }, (_, index) => String(index + 2)))
  })

  test('holds the command back while nobody reads, and is not bound by maxBuffer', async () => {
    const cwd = tempFolder()
    const pool = commandPool({ cwd, maxBuffer: 1000 })
    const lines = pool.stream(sh('seq 200000; seq 1000 >&2; echo yes > done'))
    await lines.next()
    await pool.run(['sleep', 0.2])
    expect(textOf(join(cwd, 'done'))).toBe('')
    expect(await collect(lines)).toHaveLength(199_999)
  })

  test('gives every line before the failure', async () => {
    const seen = []
    const read = async () => {
      for await (const line of commandPool().stream(sh('seq 100; echo oops >&2; exit 2'))) seen.push(line)
    }
    expect(await rejection(read())).toMatchObject({ code: 'ERR_POOL_COMMAND_FAILED', stderr: 'oops\n' })
    expect(seen).toHaveLength(100)
  })

  test('takes a huge line, and refuses one past maxBuffer', async () => {
    const [line] = await collect(commandPool().stream(['head', '-c', 50 * MB, '/dev/zero']))
    expect(line.length).toBe(50 * MB)
    const error = await rejection(collect(commandPool({ maxBuffer: '1MB' }).stream(['cat', '/dev/zero'])))
    expect(error).toMatchObject({
      code: 'ERR_POOL_TOO_LARGE',
      message: expect.stringContaining('a line longer'),
    })
  })

  test("gives chunks of bytes with encoding 'buffer'", async () => {
    const chunks = await collect(commandPool({ encoding: 'buffer' }).stream(['printf', '\\377\\r\\n\\0']))
    expect([...Buffer.concat(chunks)]).toEqual([255, 13, 10, 0])
  })

  test('gets an overflow worker for a task that its consumer waits for', async () => {
    const pool = commandPool({}, { max: 1 })
    for await (const line of pool.stream(['seq', 100])) {
      expect((await pool.run(['echo', line])).stdout).toBe('1\n')
      break
    }
  })
})

describe('stdin from a stream', () => {
  test('takes a Node stream, a web stream and a generator', async () => {
    async function* parts() {
      yield 'a'
      yield Buffer.from('b')
    }
    const sources = [Readable.from(parts()), new Blob(['ab']).stream(), parts()]
    const results = await commandPool().map(sources.map((stdin) => ({ command: ['cat'], stdin })))
    expect(results.map(({ stdout }) => stdout)).toEqual(['ab', 'ab', 'ab'])
  })

  test('is destroyed when the command exits first or cannot start', async () => {
    const endless = createReadStream('/dev/zero')
    const [silent, unused] = [new PassThrough(), new PassThrough()]
    const pool = commandPool()
    expect((await pool.run({ command: ['head', '-c', MB], stdin: endless })).stdout).toHaveLength(MB)
    await pool.run({ command: ['true'], stdin: silent })
    await rejection(pool.run({ command: ['no-such-program'], stdin: unused }))
    await until(() => endless.destroyed && silent.destroyed && unused.destroyed)
  })

  test('fails the task without letting the command take half its input for all of it', async () => {
    const cwd = tempFolder()
    async function* broken() {
      yield 'half'
      throw new Error('disk fault')
    }
    const task = commandPool({ cwd }).run({ command: sh('cat; echo yes > done'), stdin: broken() })
    expect((await rejection(task)).message).toBe('disk fault')
    expect(textOf(join(cwd, 'done'))).toBe('')
  })

  test('may fail while its task waits, or yield what is not bytes', async () => {
    const pool = commandPool({}, { max: 1 })
    const first = pool.run(['sleep', 0.05])
    const missing = rejection(pool.run({ command: ['cat'], stdin: createReadStream('/no/such/file') }))
    const numbers = rejection(pool.run({ command: ['cat'], stdin: Readable.from([1]) }))
    await first
    expect([(await missing).code, (await numbers).code]).toEqual(['ENOENT', 'ERR_INVALID_ARG_TYPE'])
  })

  test('is opened again for a retry if it is a function, and is never passed on half read', async () => {
    const cwd = tempFolder()
    writeFileSync(join(cwd, 'input'), 'whole')
    const open = () => createReadStream(join(cwd, 'input'))
    const failOnce = (mark) => sh('cat; [ -e "$1" ] || { touch "$1"; exit 1; }', mark)
    const pool = commandPool({ cwd }, { retries: 3 })
    expect((await pool.run({ command: failOnce('a'), stdin: open })).stdout).toBe('whole')
    const error = await rejection(pool.run({ command: failOnce('b'), stdin: open() }))
    expect(error).toMatchObject({ code: 'ERR_POOL_INVALID_OPTION', attempts: 2, cause: { exitCode: 1 } })
    expect(error.message).toContain('stdin: () => createReadStream(file)')
  })
})

test('output events come while the command runs and name the task', async () => {
  const build = (name) => ({ command: sh('echo "$1"; echo note >&2; cat', name), stdin })
  const stdin = new PassThrough()
  const pool = poolOf(spawn(build, { output: 'events' }))
  const events = []
  pool.on('output', (output) => events.push(output) === 2 && stdin.end())
  expect(await pool.run('one')).toMatchObject({ stdout: 'one\n', stderr: 'note\n' })
  expect(events).toContainEqual({ stream: 'stdout', text: 'one\n', input: 'one' })
  expect(events).toContainEqual({ stream: 'stderr', text: 'note\n', input: 'one' })
})

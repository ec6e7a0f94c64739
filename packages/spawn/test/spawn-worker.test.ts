import { once } from 'node:events'
import { copyFileSync, existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runInNewContext } from 'node:vm'
import { spawnWorker } from '@pool/spawn'
import * as fc from 'fast-check'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { collect, isAlive, rejection, tempFolder } from '../../../test/support.js'
import { fixture, poolOf, python3 } from './support.js'

function python({ args = [], ...options } = {}, poolOptions = {}) {
  const transport = spawnWorker([python3, fixture('worker.py'), ...args], { output: 'events', ...options })
  return poolOf(transport, { max: 1, keepAlive: 60_000, ...poolOptions })
}

const echo = (value) => ({ act: 'echo', value })
const ANSWER = '{"jsonrpc":"2.0","id":ID,"result":"fine"}'

describe('values', () => {
  test('params is [input], and [] without an input', async () => {
    const params = python().task('params')
    expect([await params.run([1]), await params.run(null), await params.run()]).toEqual([[[1]], [null], []])
  })

  test('the arguments of a call through a proxy are the params', async () => {
    const { params } = python().proxy()
    expect([await params(1, ['a']), await params()]).toEqual([[1, ['a']], []])
  })

  test('any JSON value comes back equal', async () => {
    const pool = python()
    const values = await fc.sample(fc.jsonValue({ stringUnit: 'binary' }), { seed: 4, numRuns: 300 })
    const tidy = JSON.parse(JSON.stringify([...values, 'é'.repeat(2_000_000)]))
    expect(await pool.map(tidy.map(echo))).toEqual(tidy)
    expect(await pool.run(echo(runInNewContext('({ realm: [1] })')))).toEqual({ realm: [1] })
  })

  test('a value that JSON would change is refused by name', async () => {
    const cycle = { list: [] }
    cycle.list.push(cycle)
    const deep = Array.from({ length: 100_000 }).reduce((inner) => [inner], [])
    const pool = python()
    for (const [value, why] of [
      [undefined, 'input.value is undefined'],
      [[1, Number.NaN], 'input.value[1] is NaN'],
      [Number.NEGATIVE_INFINITY, 'is -Infinity'],
      [-0, 'is -0'],
      [1n, 'is a bigint'],
      [Symbol(), 'is a symbol'],
      [{ toJSON() {} }, 'input.value.toJSON is a function'],
      [new Date(), 'an instance of Date'],
      [new Map(), 'an instance of Map'],
      [Buffer.from('a'), 'an instance of Buffer'],
      [new Array(1e9), 'input.value[0] is a hole'],
      [/a/.exec('a'), 'named properties'],
      [cycle, 'input.value.list[0] is a circular reference'],
      [deep, 'nested more than 500 deep'],
    ]) {
      const error = await rejection(pool.run(echo(value)))
      expect([error.code, error.message]).toEqual(['ERR_POOL_SERIALIZE', expect.stringContaining(why)])
    }
    expect(pool.stats().spawned).toBe(0)
  })

  test('an error arrives with its code and data', async () => {
    const pool = python()
    const error = await rejection(pool.run({ act: 'fail', value: 'no' }))
    expect(error).toBeInstanceOf(Error)
    expect(error).toMatchObject({ message: 'no', code: 7, data: { type: 'ValueError' } })
    for (const name of ['missing', 'rpc.cancel']) {
      expect((await rejection(pool.task(name).run())).code).toBe('ERR_POOL_UNKNOWN_TASK')
    }
  })
})

describe('untidy output', () => {
  test.each([
    ['a stray line', `hello\n${ANSWER}\n`, 'hello\n'],
    ['a log line in JSON', `{"id":ID,"result":0}\n${ANSWER}\n`, '{"id":1,"result":0}\n'],
    ['a print without a newline', `50% {"a"...${ANSWER}\n`, '50% {"a"...'],
    ['a print before the newline', `${ANSWER}done\n`, 'done\n'],
    [
      'a stale answer on the same line',
      `{"jsonrpc":"2.0","id":0,"result":0}${ANSWER}\n`,
      '{"jsonrpc":"2.0","id":0,"result":0}',
    ],
    [
      'a log line that holds an answer',
      `{"got":{"jsonrpc":"2.0","id":ID,"result":0}}\n${ANSWER}\n`,
      '{"got":{"jsonrpc":"2.0","id":1,"result":0}}\n',
    ],
    ['a BOM and CRLF', `\uFEFF${ANSWER}\r\n`, ''],
    ['"error": null', '{"jsonrpc":"2.0","id":ID,"result":"fine","error":null}\n', ''],
  ])('%s leaves the task unharmed', async (_, text, stray) => {
    const pool = python()
    let output = ''
    pool.on('output', (event) => {
      output += event.text
    })
    expect(await pool.task('raw').run(text)).toBe('fine')
    expect(output).toBe(stray)
  })

  test('a response that cannot be read fails its task instead of leaving it waiting', async () => {
    const pool = python()
    const raw = (text) => rejection(pool.task('raw').run(text))
    expect((await rejection(pool.task('nan').run())).code).toBe('ERR_POOL_SERIALIZE')
    expect((await raw('{"jsonrpc":"2.0","id":ID}\n')).code).toBe('ERR_POOL_SERIALIZE')
    expect((await raw('{"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"x"}}\n')).code).toBe(
      -32700,
    )
    expect(pool.stats().spawned).toBe(1)
  })

  test('two answers on one line, as from two threads, both arrive', async () => {
    const script = `import json, sys
requests = [json.loads(sys.stdin.readline()) for _ in range(2)]
print("".join(json.dumps({"jsonrpc": "2.0", "id": r["id"], "result": r["params"][0]}) for r in requests), flush=True)
sys.stdin.read()`
    const pool = poolOf(spawnWorker([python3, '-c', script]), { max: 1, concurrency: 2 })
    const inputs = ['"}\\', { a: '{' }]
    expect(await pool.map(inputs)).toEqual(inputs)
  })

  test('a Python worker need not flush', async () => {
    vi.stubEnv('PYTHONUNBUFFERED', undefined)
    onTestFinished(() => void vi.unstubAllEnvs())
    const script = `import json, sys
for line in sys.stdin: print(json.dumps({"jsonrpc": "2.0", "id": json.loads(line)["id"], "result": "fine"}))`
    expect(await poolOf(spawnWorker([python3, '-c', script])).run()).toBe('fine')
  })

  test.each([
    ['no newline', ANSWER],
    ['no version', '{"id":ID,"result":1}\n'],
    ['no id', '{"jsonrpc":"2.0","result":1}\n'],
    ['indents', '{\n  "jsonrpc": "2.0",\n  "id": ID,\n  "result": 1\n}\n'],
    ["Python's quotes", "{'jsonrpc': '2.0', 'id': ID, 'result': 1}\n"],
  ])('the wait for an answer with %s is explained', async (_, text) => {
    const pool = python()
    pool
      .task('raw')
      .run(text)
      .catch(() => {})
    const [error] = await once(pool, 'error').catch((error) => [error])
    expect(error.message).toContain('looks like an answer but is not one')
    expect(pool.stats().running).toBe(1)
  })

  test('a line past maxBuffer costs only that task', async () => {
    const pool = python({ maxBuffer: '10KB' })
    expect((await rejection(pool.run(echo('x'.repeat(20_000))))).code).toBe('ERR_POOL_TOO_LARGE')
    expect(await pool.run(echo(1))).toBe(1)
  })
})

describe('streams', () => {
  test('items are a stream, or an array for run; a plain result is one item', async () => {
    const pool = python()
    const numbers = Array.from({ length: 3000 }, (_, index) => index)
    expect(await collect(pool.stream({ act: 'count', value: 3000 }))).toEqual(numbers)
    expect(await pool.run({ act: 'count', value: 3 })).toEqual([0, 1, 2])
    expect(await collect(pool.stream(echo('only')))).toEqual(['only'])
  })

  test('an unread stream holds the worker back, and leaving it frees the worker', async () => {
    const done = join(tempFolder(), 'done')
    const pool = python()
    const items = pool.task('flood').stream(done)
    await items.next()
    await python().run({ act: 'wait', value: 200 })
    await items.return()
    expect(await pool.run(echo(1))).toBe(1)
    expect(existsSync(done)).toBe(false)
  })
})

describe('a worker', () => {
  test('gets its cwd and env', async () => {
    const cwd = tempFolder()
    expect(
      await python({ cwd, env: { GREETING: 'hi' } })
        .task('place')
        .run(),
    ).toEqual([cwd, 'hi'])
  })

  test('survives a cancel that it heeds, and is replaced when it does not', async () => {
    const pool = python()
    const pid = pool.task('pid')
    const first = await pid.run()
    const timedOut = async (act) => (await rejection(pool.run({ act, value: 30_000 }, { timeout: 20 }))).code
    expect([await timedOut('wait'), await pid.run()]).toEqual(['ERR_POOL_TIMEOUT', first])
    expect(await timedOut('spin')).toBe('ERR_POOL_TIMEOUT')
    expect(await pid.run()).not.toBe(first)
  })

  test('that crashes fails only its task', async () => {
    const inputs = [echo(1), { act: 'crash', value: 9 }, echo(3)]
    const [first, crash, last] = await collect(python().settle(inputs, { ordered: true }))
    expect([first.value, last.value]).toEqual([1, 3])
    expect(crash.error).toMatchObject({ code: 'ERR_POOL_WORKER_EXITED', exitCode: 9, stderr: 'last words\n' })
  })

  test.each([
    ['a result', '{"jsonrpc":"2.0","id":ID,"result":"half of'],
    ['a result that holds a response', `{"jsonrpc":"2.0","id":ID,"result":[${ANSWER},`],
    ['a second message', '{"jsonrpc":"2.0","method":"rpc.ready"}{"jsonrpc":"2.0","id":ID,"result":[1,'],
  ])('that dies while it writes %s fails the task with its exit', async (_, text) => {
    const error = await rejection(python().task('lastWords').run(text))
    expect(error).toMatchObject({ code: 'ERR_POOL_WORKER_EXITED', exitCode: 3 })
  })

  test('that dies between its answer and the newline has answered', async () => {
    expect(await python().task('lastWords').run(ANSWER)).toBe('fine')
  })

  test('that closes its stdout is killed', async () => {
    expect((await rejection(python().task('mute').run())).message).toContain('closed its stdout')
  })

  test('that ignores end of file is killed with its children', async () => {
    const pool = python({ args: ['--deaf'] }, { stopTimeout: 50 })
    const pids = await pool.task('adopt').run()
    await pool.close()
    expect(pids.filter(isAlive)).toEqual([])
  })

  test('that is missing fails every waiting task', async () => {
    const pool = poolOf(spawnWorker(['no-such-program']))
    const errors = await Promise.all([1, 2, 3, 4].map((input) => rejection(pool.run(input))))
    for (const error of errors) expect(error.message).toContain('was not found on PATH')
    expect(pool.stats().spawned).toBeLessThanOrEqual(2)
  })

  test('that crashes on load is not started again for every task, and works once mended', async () => {
    const script = join(tempFolder(), 'worker.py')
    writeFileSync(script, 'import no_such_module')
    const pool = poolOf(spawnWorker([python3, script], { output: 'ignore' }))
    const errors = await Promise.all(Array.from({ length: 100 }, () => rejection(pool.run(echo(1)))))
    for (const error of errors) expect(error.stderr).toContain('no_such_module')
    expect(errors.at(-1).code).toBe('ERR_POOL_WORKER_START')
    expect(pool.stats().spawned).toBeLessThan(12)
    copyFileSync(fixture('worker.py'), script)
    expect(await pool.run(echo(1))).toBe(1)
  })

  test('is not blamed when its first tasks all crash it', async () => {
    const inputs = [...Array(4).fill({ act: 'crash', value: 1 }), echo('fine')]
    const outcomes = await collect(python().settle(inputs, { ordered: true }))
    const expected = [...Array(4).fill('ERR_POOL_WORKER_EXITED'), 'fine']
    expect(outcomes.map(({ error, value }) => error?.code ?? value)).toEqual(expected)
  })

  test('with waitForReady starts outside the timeout, and fails to start as a whole', async () => {
    const slow = python({ args: ['--boot', 0.8], waitForReady: true }, { timeout: 700 })
    const broken = python({ args: ['--boot', 'never'], waitForReady: true })
    const errors = await Promise.all([1, 2, 3].map((input) => rejection(broken.run(echo(input)))))
    for (const error of errors) expect(error.code).toBe('ERR_POOL_WORKER_START')
    expect(errors[0].stderr).toContain('ValueError')
    expect([await slow.run(echo(1)), broken.stats().spawned]).toEqual([1, 1])
  })

  test('can ask the parent', async () => {
    const onRequest = (question) => (question === 'bad' ? Promise.reject(new Error('no')) : { question })
    const ask = python({}, { onRequest }).task('ask')
    expect(await ask.run('why')).toEqual({ question: 'why' })
    expect(await ask.run('bad')).toEqual({ code: -32000, message: 'no' })
  })

  test('answers out of order with concurrency', async () => {
    const pool = python({}, { concurrency: 2 })
    const slow = rejection(pool.run({ act: 'wait', value: 30_000 }))
    expect(await pool.run(echo('quick'))).toBe('quick')
    await pool.destroy()
    expect((await slow).code).toBe('ERR_POOL_CLOSED')
  })
})

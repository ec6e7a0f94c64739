import { symlinkSync, unlinkSync, writeFileSync } from 'node:fs'
import { getPriority } from 'node:os'
import { relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { fork } from '@pool/fork'
import { describe, expect, test } from 'vitest'
import { folderOf, posix, rejection } from '../../../test/support.js'
import { fixture, poolOf } from './support.js'

const helper = pathToFileURL(fixture('../../../worker/dist/index.js'))

describe('a module', () => {
  test.each([
    ['a.mjs', 'export default n => n + 1; export const twice = n => n * 2'],
    ['awaits.mjs', 'await 0; export default n => n + 1; export const twice = n => n * 2'],
    ['object.mjs', 'export default { default: n => n + 1, twice: n => n * 2 }'],
    ['function.cjs', 'module.exports = n => n + 1; module.exports.twice = n => n * 2'],
    ['compiled.cjs', 'exports.__esModule = true; exports.default = n => n + 1; exports.twice = n => n * 2'],
    [
      'this.cjs',
      'module.exports = new (class { by = 2; default(n) { return n + 1 } twice(n) { return n * this.by } })()',
    ],
    ['promise.cjs', 'module.exports = Promise.resolve(Object.assign(n => n + 1, { twice: n => n * 2 }))'],
    ['promise.mjs', 'export default Promise.resolve(n => n + 1); export const twice = n => n * 2'],
    ['with space é #1.mjs', '\ufeffexport default n => n + 1\r\nexport const twice = n => n * 2\r\n'],
  ])('%s gives its functions as tasks', async (name, source) => {
    const path = folderOf({ [name]: source })(name)
    // With a loader's flag, the worker imports where it would otherwise require.
    for (const execArgv of [[], ['--import=data:text/javascript,']]) {
      const pool = poolOf({}, { execArgv }, path)
      expect([await pool.run(4), await pool.task('twice').run(4)]).toEqual([5, 8])
    }
  })

  test.each([
    ['a relative path', relative('.', fixture('tasks.js'))],
    ['a URL', pathToFileURL(fixture('tasks.js'))],
    ['a URL as text', pathToFileURL(fixture('tasks.js')).href],
  ])('can be named by %s', async (_name, module) => {
    expect(await poolOf({}, { cwd: folderOf()() }, module).run(1)).toBe(1)
  })

  test('is not the main module, so its command-line part does not run', async () => {
    const path = folderOf({ 'a.cjs': 'module.exports = () => require.main === module' })('a.cjs')
    expect(await poolOf({}, {}, path).run()).toBe(false)
  })

  test.each(['nothing', 'toString', '__proto__'])('has no task %s, and says which it has', async (name) => {
    const pool = poolOf()
    const error = await rejection(pool.task(name).run())
    expect(error).toMatchObject({ name: 'PoolError', code: 'ERR_POOL_UNKNOWN_TASK' })
    expect(error.message).toMatch(new RegExp(`'${name}'.*pid`))
    expect(pool.stats().died).toBe(0)
  })
})

describe('TypeScript', () => {
  test.each(['typed.ts', 'typed.js'])('runs with no set-up when named %s', async (name) => {
    expect(await poolOf({}, {}, fixture(name)).run('abc')).toBe(3)
  })

  test.each([
    ['a.tsx', []],
    ['a.ts', ['--no-strip-types']],
  ])('with no way to load %s %j, the error says what to install', async (name, execArgv) => {
    const path = folderOf({ [name]: 'export default (n: number) => n' })(name)
    const error = await rejection(poolOf({}, { env: { NODE_PATH: undefined }, execArgv }, path).run(1))
    expect(error).toMatchObject({
      code: 'ERR_POOL_WORKER_START',
      message: expect.stringContaining('Install tsx'),
    })
  })

  test('a preload that hooks `require` for .ts alone is not replaced by tsx', async () => {
    const hook = "require.extensions['.ts'] = (module) => { module.exports = () => 'from the hook' }"
    const execArgv = ['--require', folderOf({ 'hook.cjs': hook })('hook.cjs')]
    expect(await poolOf({}, { execArgv }, fixture('typed.ts')).run('abc')).toBe('from the hook')
  })
})

describe('options', () => {
  test('reach the worker', async () => {
    const config = { limits: new Map([['a', 1n]]) }
    const cwd = folderOf()()
    const options = {
      config,
      cwd,
      args: ['a b', '$(c)'],
      env: { ADDED: 'yes', HOME: undefined },
      execArgv: ['--no-deprecation'],
    }
    const pool = poolOf({}, { ...options, nice: 19 })
    config.limits.clear()

    const about = await pool.task('about').run()
    expect(about).toMatchObject({
      id: 1,
      slot: 0,
      cwd,
      args: options.args,
      config: { limits: new Map([['a', 1n]]) },
    })
    expect(about.env).toMatchObject({ ADDED: 'yes', VITEST: 'true' })
    expect(about.env.HOME).toBeUndefined()
    expect(about.execArgv).toContain('--no-deprecation')
    expect(about.nice).toBeGreaterThan(getPriority())
  })

  test.each([
    [() => fork('a.js', { evn: {} }), "no option 'evn'"],
    [() => fork('a.js', { args: [1] }), "'args'"],
    [() => fork('a.js', { protocol: 'poolio' }), '@pool/fork/protocols'],
    [() => fork(), 'module'],
    [() => fork(new URL('data:text/javascript,')), 'file URL'],
    [() => fork('a.js', { config: { log() {} } }), 'config.log is a function'],
  ])('that are wrong throw at once (%#)', (make, message) => {
    expect(make).toThrow(message)
  })

  test('a missing working directory is named', async () => {
    const error = await rejection(poolOf({}, { cwd: folderOf()('gone') }).run(1))
    expect(error).toMatchObject({
      code: 'ERR_POOL_WORKER_START',
      message: expect.stringContaining('working directory'),
    })
  })
})

describe('hooks', () => {
  test('onStart is awaited and can ask the parent; onStop runs at close, the last first', async () => {
    const source = `import { worker } from '${helper}'
      let secret
      worker.onStart(async () => { secret = await worker.request('secret') })
      worker.onStop(async () => worker.send('first'))
      worker.onStop(async () => worker.send('second'))
      export default () => secret`
    const pool = poolOf(
      { onRequest: async (name) => `the ${name}` },
      {},
      folderOf({ 'a.mjs': source })('a.mjs'),
    )
    const messages = []
    pool.on('message', (message) => messages.push(message))
    expect(await pool.run()).toBe('the secret')
    await pool.close()
    expect(messages).toEqual(['second', 'first'])
  })

  test("an onStop that throws is an 'error' event", async () => {
    const source = `import { worker } from '${helper}'; worker.onStop(() => { throw new Error('no flush') })`
    const pool = poolOf({ size: 1 }, {}, folderOf({ 'a.mjs': source })('a.mjs'))
    const errors = []
    await pool.on('error', (error) => errors.push(error.message)).ready()
    await pool.close()
    expect(errors).toEqual(['no flush'])
  })
})

describe('reload', () => {
  test('brings new code, env and config, and loses no task', async () => {
    const version = (name) =>
      `import { worker } from '${helper}'; export default () => ['${name}', process.env.A, process.env.B, worker.config]`
    const path = folderOf({ 'a.mjs': version('old') })('a.mjs')
    const pool = poolOf({ size: 2 }, { env: { A: 'kept' }, config: 1 }, path)
    await pool.ready()
    writeFileSync(path, version('new'))

    let reloading = true
    const load = pool.map(
      (function* () {
        while (reloading) yield
      })(),
    )
    await pool.reload({ env: { B: 'added' }, config: 2 })
    reloading = false
    expect((await load)[0]).toEqual(['old', 'kept', undefined, 1])
    expect(await pool.run()).toEqual(['new', 'kept', 'added', 2])
    expect(pool.stats()).toMatchObject({ failed: 0, workers: 2 })
  })

  test.runIf(posix)('follows a swapped link, and keeps the old release if the new one fails', async () => {
    const path = folderOf({
      '1.mjs': 'export default () => 1',
      '2.mjs': 'throw new Error("bad release")',
      '3.mjs': 'export default () => 3',
    })
    symlinkSync(path('1.mjs'), path('current.mjs'))
    const deploy = (name) => {
      unlinkSync(path('current.mjs'))
      symlinkSync(path(name), path('current.mjs'))
    }
    const pool = poolOf({ size: 1 }, {}, path('current.mjs'))
    await pool.ready()

    deploy('2.mjs')
    expect(await rejection(pool.reload())).toMatchObject({
      code: 'ERR_POOL_RELOAD_FAILED',
      cause: { message: 'bad release' },
    })
    await pool.addWorker()
    expect(await pool.map([0, 0, 0, 0])).toEqual([1, 1, 1, 1])
    deploy('3.mjs')
    await pool.reload()
    expect(await pool.map([0, 0])).toEqual([3, 3])
  })
})

import { mkdirSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { createPool } from '@pool/core'
import { forkServer } from '@pool/fork'
import { describe, expect, onTestFinished, test } from 'vitest'
import { folderOf, linesOf, next, posix, range, rejection } from '../../../test/support.js'
import { poolOf, runParent } from './support.js'

const runScript = async (source, module) => {
  const script = `const { createPool } = await import('@pool/core'), { fork } = await import('@pool/fork')
    const poolOf = (options) => createPool(fork(${JSON.stringify(module)}, options))
    const show = (call) => call.then(console.log, (error) => console.log(error.code, error.message))
    ${source}`
  return (await runParent(['--input-type=module', '-e', script]).ended).stdout
}

describe.each([
  ['no flags', []],
  ['an unrelated preload', ['--import=data:text/javascript,']],
])("the project's tsx, with %s,", (_name, execArgv) => {
  function project(type) {
    const path = folderOf({
      'package.json': JSON.stringify({ type }),
      'tsconfig.json':
        '{ "compilerOptions": { "experimentalDecorators": true, "paths": { "~/*": ["./lib/*"] } } }',
      'lib/kind.ts': 'export enum Kind { Two = 2 }',
      'dep.ts': `import { Kind } from '~/kind'
        const double = (_: object, _key: string, { value }: any) => ({ value: (n: number) => value(n) * Kind.Two })
        export class Sums { @double static twice(n: number) { return n } }`,
      'tasks.ts': "import { Sums } from './dep.js'; export default (n: number) => Sums.twice(n)",
      'app.ts': "import { Sums } from './dep.js'; process.send!(Sums.twice(21)); setInterval(() => {}, 1000)",
    })
    mkdirSync(path('node_modules'))
    const tsx = dirname(createRequire(import.meta.url).resolve('tsx/package.json'))
    symlinkSync(tsx, path('node_modules/tsx'), 'junction')
    return path
  }

  test.each(['module', 'commonjs'])('runs tasks with enums, decorators and paths (%s)', async (type) => {
    expect(await poolOf({}, { execArgv }, project(type)('tasks.js')).run(21)).toBe(42)
  })

  test.each(['module', 'commonjs'])('runs such a server app (%s)', async (type) => {
    const pool = createPool(forkServer(project(type)('app.ts'), { execArgv, listens: false }), { size: 1 })
    onTestFinished(() => pool.destroy())
    const [[message]] = await Promise.all([next(pool, 'message'), pool.ready()])
    expect(message).toBe(42)
  })
})

test("no task runs twice in workers whose clock is not the parent's", async () => {
  const path = folderOf({
    'clock.cjs': 'const { hrtime } = process, start = hrtime(); process.hrtime = () => hrtime(start)',
    'tasks.cjs': `module.exports = ({ n, log }) => {
      if (log) require('fs').appendFileSync(log, n + '\\n')
      if (log && n % 200 === 100) for (const end = Date.now() + 150; Date.now() < end; );
    }`,
  })
  const pool = poolOf({ size: 2 }, { execArgv: ['-r', path('clock.cjs')] }, path('tasks.cjs'))
  await pool.map(range(2000).map((n) => ({ n })))
  await pool.map(range(1000).map((n) => ({ n, log: path('log') })))
  expect(linesOf(path('log'))).toHaveLength(1000)
})

describe.runIf(posix)('the binary of workers', () => {
  function withNode() {
    const path = folderOf({ 'a.cjs': 'module.exports = () => process.env.THROUGH' })
    writeFileSync(path('node'), `#!/bin/sh\nTHROUGH=script exec '${process.execPath}' "$@"`, { mode: 0o755 })
    return path
  }

  test('is execPath, also after a reload, and is named once it is gone', async () => {
    const path = withNode()
    const pool = poolOf({ size: 1 }, { execPath: path('node') }, path('a.cjs'))
    await pool.reload()
    expect(await pool.run()).toBe('script')
    unlinkSync(path('node'))
    expect((await rejection(pool.reload())).cause.message).toContain(`${path('node')} does not exist`)
    expect(await pool.run()).toBe('script')
  })

  test("is said to have been removed, if it was the parent's", async () => {
    const path = withNode()
    const source = `process.execPath = ${JSON.stringify(path('gone'))}; await show(poolOf().run())`
    expect(await runScript(source, path('a.cjs'))).toMatch(/^ERR_POOL_WORKER_START .*gone has been removed/)
  })

  test.each([
    ['a single executable', "process.getBuiltinModule('node:sea').isSea = () => true"],
    ['an Electron app', "process.versions.electron = '30.0.0'; process.type = 'browser'"],
  ])('must be given in %s', async (name, pretend) => {
    const path = withNode()
    const source = `${pretend}; await show(poolOf().run())
      await show(poolOf({ execPath: ${JSON.stringify(path('node'))} }).run())`
    expect(await runScript(source, path('a.cjs'))).toMatch(new RegExp(`is ${name}.*execPath.*\nscript\n$`))
  })

  test('is never started from Bun', async () => {
    const source = "process.versions.bun = '1.0.0'; await show(poolOf().run())"
    expect(await runScript(source, 'a.cjs')).toContain('Bun is not supported')
  })
})

test.each(['Deno', 'Bun'])('a server pool refuses %s by name', async (name) => {
  const source = `const { forkServer } = await import('@pool/fork')
    process.versions.${name.toLowerCase()} = '1.0.0'
    await show(Promise.resolve('a.cjs').then(forkServer))`
  expect(await runScript(source, 'a.cjs')).toContain(`do not work under ${name}`)
})

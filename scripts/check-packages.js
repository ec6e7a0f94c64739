// Checks the packages as users get them: packed, or from a git URL, and installed outside the checkout.
import assert from 'node:assert/strict'
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { after, before, test } from 'node:test'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { buildSync } from 'esbuild'

const ADAPTERS = ['fork', 'spawn', 'cluster', 'bullmq']
const PNPM = ['-y', 'pnpm@12.31.0']

const root = fileURLToPath(new URL('..', import.meta.url))
const scratch = mkdtempSync(join(tmpdir(), 'pool-packages-'))
// An app outside the checkout has none of the workspace's settings, and no way to its node_modules.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_PATH|NODE_TEST_CONTEXT|FORCE_COLOR|npm_(package|lifecycle)_.*)$/.test(name),
  ),
)
let redis

function run(cwd, program, ...args) {
  const { error, status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env,
    encoding: 'utf8',
    timeout: 600_000,
  })
  assert.equal(status, 0, `${[program, ...args].join(' ')} failed:\n${error ?? stdout + stderr}`)
  return stdout
}

function tarballOf(name) {
  return join(
    scratch,
    readdirSync(scratch).find((file) => file.startsWith(`pool-${name}-`)),
  )
}

function newApp(name) {
  const app = join(scratch, name)
  cpSync(new URL('./jobs', import.meta.url), app, { recursive: true })
  writeFileSync(join(app, 'package.json'), JSON.stringify({ private: true }))
  return app
}

async function startRedis() {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  env.REDIS_PORT = String(probe.address().port)
  await once(probe.close(), 'close')
  redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', env.REDIS_PORT, '--save', ''], {
    cwd: scratch,
  })
  for await (const line of createInterface(redis.stdout)) if (line.includes('Ready to accept')) return
  throw new Error('redis-server did not start.')
}

before(async () => {
  await startRedis()
  run(
    root,
    'npx',
    ...PNPM,
    '--filter',
    './packages/*',
    '--filter',
    '!@pool/bench',
    'pack',
    '--pack-destination',
    scratch,
  )
})

after(() => {
  redis?.kill('SIGKILL')
  rmSync(scratch, { recursive: true, force: true })
})

for (const name of ['core', 'worker', ...ADAPTERS]) {
  test(`@pool/${name} is well formed`, () => {
    run(root, 'npx', 'publint', '--strict', tarballOf(name))
    run(root, 'npx', 'attw', '--quiet', tarballOf(name))
    const files = run(root, 'tar', '-tzf', tarballOf(name)).trim().split('\n')
    const isExpected = (file) => /^package\/(dist\/|package\.json$|README\.md$|LICENSE$)/.test(file)
    assert.deepEqual(
      files.filter((file) => !isExpected(file)),
      [],
    )
    for (const file of ['README.md', 'LICENSE', 'dist/index.js.map'])
      assert.ok(files.includes(`package/${file}`), file)
  })
}

for (const adapter of ADAPTERS) {
  test(`@pool/${adapter} runs a job with nothing but core`, async (t) => {
    const app = newApp(adapter)
    run(app, 'npm', 'install', '--no-audit', '--no-fund', tarballOf('core'), tarballOf(adapter))
    assert.deepEqual(readdirSync(join(app, 'node_modules/@pool')).sort(), [adapter, 'core'].sort())

    const ways = {
      import: { format: 'esm', outfile: 'import.mjs' },
      require: { format: 'cjs', outfile: 'require.cjs' },
      'an ESM bundle': {
        format: 'esm',
        outfile: 'out/bundle.mjs',
        bundle: true,
        external: ['bullmq', 'ioredis'],
      },
      'a CommonJS bundle': { format: 'cjs', outfile: 'out/bundle.cjs', bundle: true },
    }
    for (const [way, options] of Object.entries(ways)) {
      await t.test(`through ${way}`, () => {
        buildSync({
          absWorkingDir: app,
          entryPoints: [`${adapter}.mjs`],
          platform: 'node',
          logLevel: 'error',
          ...options,
        })
        assert.equal(run(app, process.execPath, options.outfile), '42\n')
      })
    }
  })
}

test('@pool/cli installs alone, and passes its tests', () => {
  const app = newApp('cli')
  run(app, 'npm', 'install', '--no-audit', '--no-fund', tarballOf('cli'))
  assert.deepEqual(readdirSync(join(app, 'node_modules/@pool')), ['cli'])
  run(root, 'npx', 'publint', '--strict', tarballOf('cli'))
  const program = join(app, 'node_modules/.bin/pool')
  assert.equal(run(app, program, 'run', 'echo', ':::', '42'), '42\n')
  run(root, 'env', `POOL_PROGRAM=${program}`, 'npx', 'vitest', 'run', 'packages/cli')
})

test('the packages install from a git URL', {
  skip: !existsSync(join(root, '.git')) && 'this is no git checkout',
}, () => {
  const app = newApp('from-git')
  const commit = run(root, 'git', 'rev-parse', 'HEAD').trim()
  const from = `git+${pathToFileURL(root.replace(/[\\/]$/, ''))}#${commit}&path:packages`
  const args = ['core', 'fork'].flatMap((name) => [
    `--allow-build=@pool/${name}@${from}/${name}`,
    `${from}/${name}`,
  ])
  run(app, 'npx', ...PNPM, 'add', ...args)
  assert.equal(run(app, process.execPath, 'fork.mjs'), '42\n')
})

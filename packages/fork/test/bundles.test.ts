import { cpSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { promisify } from 'node:util'
import * as esbuild from 'esbuild'
import * as vite from 'vite'
import { expect, test } from 'vitest'
import webpack from 'webpack'
import { folderOf } from '../../../test/support.js'
import { fixture, runParent } from './support.js'

const MAIN = `import { createPool } from '@pool/core'; import { fork } from '@pool/fork'
  createPool(fork(process.argv[2])).run('ran').then(console.log, error => console.log(error.message))`

const withEsbuild = (format) => async (entry, folder, name) => {
  const options = { bundle: true, platform: 'node', format, logLevel: 'silent' }
  await esbuild.build({ ...options, entryPoints: [entry], outfile: `${folder}/${name}` })
}

async function withWebpack(entry, path, filename) {
  const optimization = { minimize: false }
  const options = { mode: 'production', target: 'node', entry, optimization, output: { path, filename } }
  const { errors, warnings } = (await promisify(webpack)(options)).compilation
  expect([...errors, ...warnings]).toEqual([])
}

async function withVite(entry, outDir, entryFileNames) {
  const build = { ssr: entry, outDir, rollupOptions: { output: { entryFileNames } } }
  await vite.build({
    root: dirname(entry),
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build,
  })
}

test.each([
  ['esbuild as ESM', withEsbuild('esm'), 'main.mjs'],
  ['esbuild as CommonJS', withEsbuild('cjs'), 'main.cjs'],
  ['webpack', withWebpack, 'main.cjs'],
  ['Vite', withVite, 'main.mjs'],
])(
  'a parent that is bundled by %s starts workers once its build folder is gone',
  async (_name, bundle, name) => {
    const path = folderOf({
      'build/main.mjs': MAIN,
      'tasks/tasks.cjs': 'module.exports = n => n',
      'start.mjs': `import './out/${name}'`,
    })
    for (const each of ['core', 'fork']) {
      for (const part of ['dist', 'package.json']) {
        const to = path(`build/node_modules/@pool/${each}/${part}`)
        cpSync(fixture(`../../../${each}/${part}`), to, { recursive: true })
      }
    }
    const emitter = createRequire(fixture('../../../core/package.json')).resolve('eventemitter3')
    cpSync(dirname(emitter), path('build/node_modules/eventemitter3'), { recursive: true })
    await bundle(path('build/main.mjs'), path('out'), name)
    rmSync(path('build'), { recursive: true })
    const options = { cwd: path(), env: { ...process.env, NODE_PATH: '' } }
    const run = async (module) => (await runParent(['start.mjs', module], options).ended).stdout

    expect(await run('tasks/tasks.cjs')).toContain('Mark @pool/fork as external')
    // The package is installed above this module.
    expect(await run(fixture('tasks.js'))).toBe('ran\n')
    cpSync(fixture('../../dist/pool-worker.cjs'), path('out/pool-worker.cjs'))
    expect(await run('tasks/tasks.cjs')).toBe('ran\n')
  },
)

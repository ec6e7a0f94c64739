import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../../test/support.js'
import { runExample } from './support.js'

function folderOfThree() {
  const parent = tempFolder()
  const folder = join(parent, 'my files')
  mkdirSync(join(folder, 'inner'), { recursive: true })
  writeFileSync(join(folder, 'a.txt'), 'a'.repeat(2048))
  writeFileSync(join(folder, 'empty'), '')
  writeFileSync(join(folder, 'inner', 'данные.txt'), 'b'.repeat(1024))
  return { parent, folder }
}

test('compresses a folder of the checkout by default', async () => {
  const { stdout, stderr, exitCode } = await runExample('compress-folder')
  expect({ stderr, exitCode }).toEqual({ stderr: '', exitCode: 0 })
  const files = stdout.match(/^Compressing (\d{3,}) files/)?.[1]
  expect(stdout).toContain(`${files} of ${files} hashes are the same`)
  expect(stdout).toMatch(/Speed-up: +\d+\.\d\dx/)
  expect(stdout).toMatch(new RegExp(`^Pool +\\[=+\\] ${files}/${files}$`, 'm'))
  expect(stdout).not.toContain('\u001b')
})

test('finds a named folder from where npm was run, and writes nothing', async () => {
  const { parent, folder } = folderOfThree()
  const { stdout, exitCode } = await runExample('compress-folder', ['my files'], {
    env: { INIT_CWD: parent },
  })
  expect(stdout).toMatch(/Compressed: +3 files, 3\.0 KB to \d\d bytes\n/)
  expect(exitCode).toBe(0)
  expect(readdirSync(folder, { recursive: true })).toHaveLength(4)
})

test.skipIf(process.platform === 'win32')(
  'reports a broken link, skips a loop and finishes the rest',
  async () => {
    const { folder } = folderOfThree()
    symlinkSync('nowhere', join(folder, 'broken'))
    symlinkSync('..', join(folder, 'inner', 'loop'))
    const { stdout, exitCode } = await runExample('compress-folder', [folder])
    expect(stdout).toContain('Cannot read broken: no such file or directory.\n')
    expect(stdout).toMatch(/3 files, .*; 1 could not be read/)
    expect(exitCode).toBe(1)
  },
)

test.runIf(process.platform === 'linux')(
  'reports a file that fails in the worker and finishes the rest',
  async () => {
    const { folder } = folderOfThree()
    // A process's own memory cannot be read from address 0, even by root, who ignores permissions.
    symlinkSync('/proc/self/mem', join(folder, 'faulty'))
    const { stdout } = await runExample('compress-folder', [folder])
    expect(stdout).toContain('Cannot read faulty: i/o error.\n')
    expect(stdout).toContain('3 of 3 hashes')
  },
)

test('says so when the folder is missing, empty or a file', async () => {
  const cwd = tempFolder()
  mkdirSync(join(cwd, 'empty'))
  writeFileSync(join(cwd, 'file'), 'text')
  const messages = {
    missing: `Cannot open the folder ${join(cwd, 'missing')}: no such file or directory.\n`,
    file: `Cannot open the folder ${join(cwd, 'file')}: not a directory.\n`,
    empty: `There are no files to compress in ${join(cwd, 'empty')}.\n`,
  }
  for (const [name, stderr] of Object.entries(messages)) {
    expect(await runExample('compress-folder', [name], { cwd })).toMatchObject({
      stdout: '',
      stderr,
      exitCode: 1,
    })
  }
})

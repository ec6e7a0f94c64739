import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { isAlive, linesOf, MB, range, runNode, until } from '../../../test/support.js'
import { program, sh, shell, waitFor } from './support.js'

const SHOW = ['run', '-k', 'printf', '[%s]']

describe('inputs', () => {
  test.each([
    ['a clean list', 'a b\né\n'],
    ['no last line end', 'a b\né'],
    ['a byte order mark, CRLF and empty lines', '\ufeffa b\r\n\r\n\né\r\n\r\n'],
    ['UTF-16', Buffer.from('\ufeffa b\r\né\r\n', 'utf16le')],
  ])('come from stdin with %s', async (_, input) => {
    expect(await shell().pool(SHOW, { input })).toMatchObject({ code: 0, stdout: '[a b][é]', stderr: '' })
  })

  test('end in NUL with -0', async () => {
    const { stdout } = await shell().pool(['run', '-0', ...SHOW.slice(1)], { input: 'a\nb\0c\r\0' })
    expect(stdout).toBe('[a\nb][c\r]')
  })

  test('stay text', async () => {
    const inputs = ['{}', '$&', '{#} {out}', '$(touch x); *', '--help', "'", '']
    const { stdout } = await shell().pool([...SHOW, '<{}>', ':::', ...inputs])
    expect(stdout).toBe(inputs.map((input) => `[<${input}>]`).join(''))
  })

  test('fill the placeholders as in GNU parallel', async () => {
    const inputs = ['a.b/c.tar.gz', 'a.b/c', 'c', '/.rc']
    const { stdout } = await shell().pool([...SHOW, '{.} {/} {//} {/.} {#}', ':::', ...inputs])
    expect(stdout).toBe('[a.b/c.tar c.tar.gz a.b c.tar 1][a.b/c c a.b c 2][c c . c 3][/ .rc /  4]')
  })

  test('are run before stdin has ended', async () => {
    const { child, line, ended } = shell().start(['run', 'echo'])
    child.stdin.write('first\n')
    expect(await line()).toBe('first')
    child.stdin.end('second\n')
    expect(await ended).toMatchObject({ code: 0, stdout: 'first\nsecond\n' })
  })

  test('that are not UTF-8 fail by name, and the rest run', async () => {
    const { code, stdout, stderr } = await shell().pool(SHOW, {
      input: Buffer.from('caf\xe9\nb\n', 'latin1'),
    })
    expect([code, stdout]).toEqual([1, '[b]'])
    expect(stderr).toMatch(/caf.*not UTF-8/)
  })
})

test.each([
  [['run', '--jbos', '2', 'echo'], /'--jbos'.*--jobs/s],
  [['run', '-j', '0', 'echo'], /--jobs.*at least 1/],
  [['run', '--memory', '500', 'echo'], /--memory.*unit/],
  [['run', '--timeout', 'soon', 'echo'], /--timeout.*30s/],
  [['run', 'cp', '{}', '{out}', ':::', 'a'], /needs --creates/],
  [['run', 'echo', ':::', 'a', ':::', 'b'], /one list/],
  [['run', ':::', 'a'], /Give a command/],
  [['run', 'echo'], /give -0/],
  [['serve', 'missing.js'], /^pool: There is no app at .*missing.js.\n$/],
  [['rnu'], /'rnu'.*run/s],
])('%j is a wrong use', async (args, message) => {
  const { code, stdout, stderr } = await shell().pool(args, { input: 'a\0b\0' })
  expect([code, stdout]).toEqual([2, ''])
  expect(stderr).toMatch(message)
})

test.each(['run', 'serve', 'reload', 'scale', 'status', 'stop'])('%s --help has an example', async (name) => {
  const { code, stdout } = await shell().pool([name, '--help'])
  expect(code).toBe(0)
  expect(stdout).toMatch(new RegExp(`Examples?:\\n.*pool ${name}`))
})

describe('--creates', () => {
  test('takes stdout without {out}, and a second run does what is left', async () => {
    const { pool, path } = shell({ a: 'one', b: 'two' })
    const args = ['run', '--creates', 'out/{}.gz', ...sh('echo $1 >> ran; gzip -c $1'), ':::', 'a', 'b', 'c']
    expect(await pool(args)).toMatchObject({ code: 1, stdout: '' })
    expect(readdirSync(path('out'))).toEqual(['a.gz', 'b.gz'])
    writeFileSync(path('c'), 'three')
    expect(await pool(args)).toMatchObject({ code: 0, stderr: '' })
    expect(linesOf(path('ran')).sort()).toEqual(['a', 'b', 'c', 'c'])
    expect(String(gunzipSync(readFileSync(path('out/c.gz'))))).toBe('three')
  })

  test('fails the second of two inputs that name one file', async () => {
    const { pool, path } = shell({ 'x/a': 'x', 'y/a': 'y' })
    const { code, stderr } = await pool('run -j 1 --creates {/} cp {} {out} ::: x/a y/a'.split(' '))
    expect([code, readFileSync(path('a'), 'utf8')]).toEqual([1, 'x'])
    expect(stderr).toContain('y/a: ')
  })

  test('with --dry-run, prints what is left and runs nothing', async () => {
    const { pool, path } = shell({ 'a.gz': '' })
    const { stdout } = await pool([
      'run',
      '--dry-run',
      '--creates',
      '{}.gz',
      'gzip',
      '-c',
      ':::',
      'a',
      "it's",
    ])
    expect(stdout).toBe("gzip -c 'it'\\''s' > 'it'\\''s.gz'\n")
    expect(readdirSync(path())).toEqual(['a.gz'])
  })
})

describe('output', () => {
  test('of each command is printed together, past maxBuffer', async () => {
    const { env, path } = shell()
    const command = sh('head -c 120000000 /dev/zero | tr "\\0" $1')
    const args = ['-c', '"$@" | tr -s ab', 'sh', process.execPath, program, 'run', '-j', '2', ...command]
    const { stdout } = await runNode([...args, ':::', 'a', 'b'], { program: 'sh', cwd: path(), env }).ended
    expect(['ab', 'ba']).toContain(stdout)
  })

  test('follows the inputs with --keep-order', async () => {
    const command = sh(`[ $1 = a ] && { ${waitFor('c')}; }; touch $1; echo $1`)
    const { stdout } = await shell().pool([
      'run',
      '-j',
      '2',
      '--keep-order',
      ...command,
      ':::',
      'a',
      'b',
      'c',
    ])
    expect(stdout).toBe('a\nb\nc\n')
  })

  test('is a line for each outcome with --json', async () => {
    const command = sh('yes é | head -n 50000; echo why >&2; exit $1')
    const { stdout } = await shell().pool(['run', '-k', '--json', ...command, ':::', '0', '3'])
    const outputs = { stdout: 'é\n'.repeat(50_000), stderr: 'why\n' }
    expect(stdout.trimEnd().split('\n').map(JSON.parse)).toMatchObject([
      { input: '0', ok: true, exitCode: 0, ...outputs },
      { input: '3', ok: false, exitCode: 3, error: { code: 'ERR_POOL_COMMAND_FAILED' }, ...outputs },
    ])
  })

  test('ends quietly when its reader goes', async () => {
    const { child, line, ended } = shell().start(['run', 'echo'])
    child.stdin.on('error', () => {}).write(range(10_000).join('\n'))
    await line()
    child.stdout.destroy()
    expect(await ended).toMatchObject({ code: 141, stderr: '' })
  })
})

describe('failures', () => {
  test('are listed at the end, with input and cause', async () => {
    const command = sh('[ $1 = slow ] && exec sleep 20; exit $1')
    const { code, stderr } = await shell().pool([
      'run',
      '-k',
      '--timeout',
      '1s',
      ...command,
      ':::',
      '7',
      '0',
      'slow',
    ])
    expect(code).toBe(1)
    expect(stderr).toMatch(/^pool: 2 of 3 failed:\n {2}7: .*code 7.*\n {2}slow: .*1000 ms/)
  })

  test("are retried, and only the last attempt's output is printed", async () => {
    const command = sh('echo try >> log; wc -l < log; [ $(wc -l < log) = 3 ]')
    const result = await shell().pool(['run', '--retries', '2', ...command, ':::', 'a'])
    expect(result).toMatchObject({ code: 0, stdout: '3\n' })
  })

  test('start nothing more with --halt', async () => {
    const { code, stdout } = await shell().pool(['run', '-j', '1', '--halt', ...sh('echo $1; exit $1')], {
      input: '0\n1\n0\n0\n',
    })
    expect([code, stdout]).toEqual([1, '0\n1\n'])
  })
})

test('Ctrl-C finishes what is running, and a second one kills it', async () => {
  const { start, path } = shell()
  const command = sh(`echo $$ > $1.new; mv $1.new $1.pid; ${waitFor('$1.go')}; echo $1`)
  const { child, line, ended } = start(['run', '-j', '2', ...command, ':::', 'a', 'b', 'c'])
  await until(() => existsSync(path('a.pid')) && existsSync(path('b.pid')))
  process.kill(-child.pid, 'SIGINT')
  writeFileSync(path('a.go'), '')
  expect(await line()).toBe('a')
  // A signal that follows at once is taken for a launcher's copy of the first, so the test keeps sending.
  await until(() => {
    child.kill('SIGINT')
    return !isAlive(Number(linesOf(path('b.pid'))))
  })
  expect((await ended).stdout).toBe('a\n')
  expect(existsSync(path('c.pid'))).toBe(false)
})

describe('in a terminal', () => {
  const PTY = 'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))'

  function inTerminal(args) {
    const { path, env } = shell()
    const words = ['sh', '-c', 'stty cols 200 rows 24; exec "$@"', 'sh', process.execPath, program, ...args]
    const { child, ended } = runNode(['-c', PTY, ...words], { program: 'python3', cwd: path(), env })
    let screen = ''
    child.stdout.on('data', (chunk) => {
      screen += chunk
    })
    return { path, child, ended, shows: (pattern) => until(() => pattern.test(screen)) }
  }

  test('a bar shows the time left, the memory and why work waits, and Ctrl-C exits with 130', async () => {
    const command = sh(`[ $1 = a ] || { ${waitFor('go')}; }; printf did-$1`)
    const args = ['run', '-j', '1', '--memory', `${(500 * MB) / 1024}KB`, ...command, ':::', 'a', 'b', 'c']
    const { path, child, ended, shows } = inTerminal(args)
    await shows(/1\/3, \d+s left, \d+ MB of 500 MB, waiting: /)
    child.stdin.write('\x03')
    await shows(/Ctrl-C again kills/)
    writeFileSync(path('go'), '')
    const { code, stdout } = await ended
    expect(code).toBe(130)
    expect(stdout).toMatch(/did-a\r\n.*did-b\r\n.*Stopped before the last input/s)
    expect(stdout).not.toContain('did-c')
  })

  test('a run with no inputs says where they go', async () => {
    const { code, stdout } = await inTerminal(['run', 'echo']).ended
    expect(code).toBe(2)
    expect(stdout).toContain('after ::: or on stdin')
  })
})

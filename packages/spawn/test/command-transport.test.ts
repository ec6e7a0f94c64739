import { join } from 'node:path'
import { PassThrough } from 'node:stream'
import { spawn } from '@pool/spawn'
import { describe, expect, test } from 'vitest'
import { block, isAlive, MB, tempFolder, until } from '../../../test/support.js'
import { drive } from './driver.js'
import { commandPool, sh, textOf } from './support.js'

const transport = (options = {}) => spawn((command) => command, options)
const start = (input, job = {}, options = {}) => drive(transport(options), { input, ...job })

describe('a streamed command', () => {
  test('stops at either credit, and goes on when that credit grows', async () => {
    const { handle, all, first } = start(['seq', 100, 199], { credit: 5, byteCredit: 7 })
    await until(() => all('item').length > 0 && !isAlive(handle.pid))
    const countAfter = (count, bytes) => {
      handle.pull(1, count, bytes)
      return all('item').length
    }
    expect([countAfter(0, 0), countAfter(1, 0), countAfter(0, 2), countAfter(0, 1)]).toEqual([3, 3, 3, 4])
    expect([countAfter(0, MB), all('result')]).toEqual([6, []])
    expect(countAfter(100, 0)).toBe(100)
    await first('result')
  })

  test('is held back once its bytes are used up', async () => {
    const cwd = tempFolder()
    const command = sh(`head -c ${20 * MB} /dev/zero; echo yes > done`)
    const { handle, first, itemBytes } = start(
      command,
      { credit: 8192, byteCredit: MB },
      { cwd, encoding: 'buffer' },
    )
    await until(() => itemBytes() >= MB)
    await commandPool().run(['sleep', 0.2])
    expect(handle.traffic().bytesRead).toBeLessThan(2 * MB)
    expect(textOf(join(cwd, 'done'))).toBe('')
    handle.pull(1, 1e6, 20 * MB)
    await first('result')
    expect(itemBytes()).toBe(20 * MB)
  })

  test('drops its backlog when it is cancelled', async () => {
    const { handle, all, first } = start(['yes'], { credit: 2, byteCredit: MB })
    await first('item')
    handle.cancel(1, 'reason')
    await first('exit')
    expect([all('item').length, all('failure')[0][1]]).toEqual([2, 'reason'])
  })

  test('has no result, which core would yield if nothing was printed', async () => {
    const [, value] = await start(['true'], { credit: 16 }).first('result')
    expect(value).toBeUndefined()
  })
})

test('sizes are the bytes of stdin, and of stdout and stderr', async () => {
  const { prepare, sizeOf } = transport()
  expect(sizeOf(prepare({ command: ['cat'], stdin: 'é'.repeat(50) }, 'default'))).toBe(100)
  const script = 'printf 12345; printf é >&2; exit "$1"'
  expect((await start(sh(script, 0)).first('result'))[3]).toBe(7)
  expect((await start(sh(script, 1)).first('failure'))[3]).toBe(7)
})

describe('waiting for stdin', () => {
  const states = ({ all }) => all('waiting').map(([, isWaiting]) => isWaiting)

  test('is reported after launch, before the first read, and around each chunk', async () => {
    let atFirstRead: boolean[] | undefined
    const chunks = new PassThrough()
    async function* source() {
      atFirstRead = states(worker)
      yield* chunks
    }
    const worker = start({ command: ['cat'], stdin: source() })
    expect(worker.log).toEqual([])
    expect(await until(() => atFirstRead)).toEqual([true])
    chunks.write('a')
    await until(() => states(worker).length === 3)
    chunks.end()
    await worker.first('result')
    expect(states(worker)).toEqual([true, false, true, false])
  })

  test('is not reported while the pipe is full', async () => {
    const stdin = new PassThrough().end(Buffer.alloc(4 * MB))
    const worker = start({ command: ['sleep', 30], stdin })
    await until(() => states(worker).length > 1)
    expect([states(worker), worker.handle.traffic().hasUnsent]).toEqual([[true, false], true])
  })

  test.each([
    ['the command exits', ['true'], 'result'],
    ['the source fails', ['cat'], 'failure'],
  ])('ends before the outcome when %s', async (_, command, outcome) => {
    const stdin = new PassThrough()
    const worker = start({ command, stdin })
    if (outcome === 'failure') stdin.destroy(new Error('disk fault'))
    await worker.first('exit')
    await until(() => stdin.closed)
    expect(worker.log.map(([name]) => name)).toEqual(['ready', 'waiting', 'waiting', outcome, 'exit'])
  })
})

test('traffic has unsent input until the command has been given all of it', async () => {
  const { handle, first } = start({ command: sh('cat; exec sleep 30'), stdin: Buffer.alloc(4 * MB) })
  expect(handle.traffic()).toEqual({ bytesRead: 0, hasUnsent: true })
  await first('ready')
  await expect
    .poll(() => handle.traffic(), { timeout: 30_000 })
    .toEqual({ bytesRead: 4 * MB, hasUnsent: false })
})

test('traffic counts output that has no line end', async () => {
  const { handle } = start(sh('head -c 100001 /dev/zero; exec sleep 30'))
  await until(() => handle.traffic().bytesRead > 100_000)
  expect(handle.traffic().hasUnsent).toBe(false)
})

test.each([50_000, 4 * MB])('%i bytes written while the parent is blocked all arrive', async (size) => {
  const { first } = start(sh(`head -c ${size} /dev/zero`))
  block(1000)
  const [, { stdout }] = await first('result')
  expect(stdout.length).toBe(size)
})

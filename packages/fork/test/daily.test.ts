import { createPool } from '@pool/core'
import { fork } from '@pool/fork'
import { expect, onTestFinished, test } from 'vitest'
import { MB, rejection, runNode } from '../../../test/support.js'
import { AppError, NotFound } from './fixtures/daily.js'

const module = new URL('./fixtures/daily.js', import.meta.url)

function open(options) {
  const pool = createPool(fork(module), { size: 1, ...options })
  onTestFinished(() => pool.destroy())
  return pool
}

test('errors arrive as the nearest listed class, as causes too', async () => {
  const { cause, errors } = await rejection(
    open({ errors: [AppError, NotFound] })
      .task('fail')
      .run(),
  )
  expect([cause, ...errors].map(Object.getPrototypeOf)).toEqual([NotFound.prototype, NotFound.prototype])
  expect([cause instanceof NotFound, errors[0] instanceof NotFound, cause.path]).toEqual([true, true, 'a'])
})

test('an error of a class that is not listed has the name of that class', async () => {
  const { cause } = await rejection(open().task('fail').run())
  expect([cause.name, cause instanceof AppError]).toEqual(['NotFound', false])
})

test('two error classes of one name are refused', () => {
  expect(() => open({ errors: [NotFound, class NotFound extends Error {}] })).toThrow(/different names/)
})

test.each([10, 3000, 20_000, 200_000, 4 * MB])(
  'a Buffer of %i bytes shows no other bytes, and holds about its own size',
  async (size) => {
    const fill = open().task('fill')
    await fill.map([size, size * 1.2, size * 1.9].map((each) => [Math.floor(each), 0xee]))
    await fill.run(['a string of other bytes'.length, 0xee])
    const [mine] = await fill.map([
      [size, 1],
      [10, 0xee],
    ])
    expect(Buffer.from(mine.buffer).includes(Buffer.alloc(4, 0xee))).toBe(false)
    expect(mine.buffer.byteLength).toBeLessThanOrEqual(size * 1.25)
  },
)

test.each([
  [
    'a stream',
    "for await (const word of pool.task('words').stream(400_000)) if (seen++ % 200 === 0) kept.push(word)",
  ],
  [
    'a result',
    "for await (const { value } of pool.task('page').settle(Array(2000).keys())) kept.push(value[100])",
  ],
])('a string that is kept from %s does not hold the others', async (_, keep) => {
  const source = `import { createPool } from '@pool/core'; import { fork } from '@pool/fork'
    const pool = createPool(fork(process.argv[1])); let kept = [], seen = 0
    ${keep}
    await pool.close(); gc(); const before = process.memoryUsage().heapUsed
    const count = kept.length; kept = []; gc(); console.log(JSON.stringify([count, before - process.memoryUsage().heapUsed]))`
  const args = ['--expose-gc', '--input-type=module', '-e', source, module.href]
  const [count, freed] = JSON.parse(
    (await runNode(args, { cwd: new URL('.', import.meta.url) }).ended).stdout,
  )
  expect(count).toBe(2000)
  expect(freed).toBeLessThan(2 * MB)
})

test.each([
  [undefined, false],
  [20_000, true],
])('with cancelTimeout %s, a worker that is slow to clean up stays: %s', async (cancelTimeout, stays) => {
  const pool = open({ cancelTimeout })
  const before = await pool.task('pid').run()
  const controller = new AbortController()
  await rejection(
    pool
      .task('cleanUp')
      .run(stays ? 800 : 20_000, { signal: controller.signal, onProgress: () => controller.abort() }),
  )
  expect((await pool.task('pid').run()) === before).toBe(stays)
})

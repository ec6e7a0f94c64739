import { spawn } from 'node:child_process'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { next, range } from '../../../test/support.js'

const printer = fileURLToPath(new URL('./fixtures/printer.js', import.meta.url))

/** Runs the printer with stdout and stderr in one pipe. */
function print(...args) {
  const script = 'exec "$0" "$@" 2>&1'
  const child = spawn('sh', ['-c', script, process.execPath, printer, ...args], {
    stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  return child
}

function tally(output, width) {
  const counts = {}
  for (const line of output.split('\n').slice(0, -1)) {
    const kind = line === line[0]?.repeat(width) ? line[0] : 'torn'
    counts[kind] = (counts[kind] ?? 0) + 1
  }
  return counts
}

test.each([
  ['close', 10_000, 60],
  ['close', 10, 300_000],
  ['end', 10_000, 60],
  ['destroy', 10_000, 60],
  ['crash', 10_000, 60],
  ['commands', 10_000, 60],
  ['commands', 20, 100_000],
])(
  'no line is lost or torn if the reader waits until after %s (%i lines of %i)',
  async (how, count, width) => {
    const child = print(how, count, width)
    await next(child.stdio[3], 'readable')
    expect(tally(await text(child.stdout), width)).toEqual({ a: count, b: count, c: count })
  },
)

test('a reader that is far behind holds the workers back, and then gets every line', async () => {
  const child = print('close', 300, 100_000)
  let isDone = false
  let unreadWhenDone = 90_000_900
  child.stdio[3].on('data', () => {
    isDone = true
  })
  let output = ''
  for await (const chunk of child.stdout) {
    output += chunk
    if (!isDone) unreadWhenDone -= chunk.length
    await new Promise((resolve) => setTimeout(resolve, 1))
  }
  expect(tally(output, 100_000)).toEqual({ a: 300, b: 300, c: 300 })
  expect(unreadWhenDone).toBeLessThan(30_000_000)
})

test("what a task prints comes before what the parent prints next, and before the parent's exit", async () => {
  const expected = range(300).map((turn) => `worker ${turn}\nparent ${turn}\n`)
  expect(await text(print('order', 300).stdout)).toBe(`${expected.join('')}no line end`)
})

import { spawnWorker } from '@pool/spawn'
import { expect, test } from 'vitest'
import { folderOf, rejection, until } from '../../../test/support.js'
import { fixture, poolOf, textOf } from './support.js'

const open = () =>
  poolOf(spawnWorker([process.execPath, fixture('asker.js')], { output: 'ignore' }), {
    max: 1,
    onRequest: (question) => question * 2,
  })
const call = (id, method) => `{"jsonrpc":"2.0","id":${id},"method":${JSON.stringify(method)},"params":[21]}`

test.each([
  ['an unknown method', call('"a"', 'getConfig'), { id: 'a', error: { code: -32601 } }],
  ['a method that is not text', call(7, 1), { id: 7, error: { code: -32600 } }],
  ['a notification with an id', call(0, 'rpc.message'), { id: 0, result: null }],
  ['a null id', call(null, 'rpc.request'), { id: null, result: 42 }],
  [
    'a batch',
    `[${call(1, 'missing')},{"jsonrpc":"2.0","method":"rpc.message"},${call(2, 'rpc.request')}]`,
    [
      { id: 1, error: { code: -32601 } },
      { id: 2, result: 42 },
    ],
  ],
])("a worker's request is answered: %s", async (_, line, answer) => {
  expect(JSON.parse(await open().run(line))).toMatchObject(answer)
})

test.each(['9007199254740993', '-18446744073709551615', '1.50'])(
  'the id %s is repeated exactly',
  async (id) => {
    const line = `{"params":[1,{"id":5,"text":"\\"id\\":6"}],"id":${id},"jsonrpc":"2.0","method":"rpc.request"}`
    expect(await open().run(line)).toBe(`{"jsonrpc":"2.0","id":${id},"result":2}`)
  },
)

test('a request that the worker only logs gets no answer', async () => {
  const logs = `${call(1, 'default')}\nsending ${call(5, 'eth_call')}`
  expect(JSON.parse(await open().run(`${logs}\n${call(9, 'rpc.request')}`)).id).toBe(9)
})

test.runIf(process.platform === 'linux').each([
  ['stays if its only child is older than the task', false],
  ['goes if the task has left a child', true],
])('a worker whose task obeys its cancel %s', async (_, leavesChild) => {
  const pool = open()
  const file = folderOf()('started')
  const before = await pool.task('pid').run()
  const controller = new AbortController()
  const task = rejection(pool.task('wait').run({ file, leavesChild }, { signal: controller.signal }))
  await until(() => textOf(file) !== '')
  controller.abort()
  await task
  expect((await pool.task('pid').run()) !== before).toBe(leavesChild)
})

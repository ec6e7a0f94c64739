import { spawnWorker } from '@pool/spawn'
import { expect, test } from 'vitest'
import { collect, next, rejection } from '../../../test/support.js'
import { fixture, poolOf, python3 } from './support.js'

const open = (options?) =>
  poolOf(spawnWorker([python3, fixture('worker.py')], { output: 'ignore' }), { max: 1, ...options })

const LONG = '9007199254740993'
const line = (fields) => `{"jsonrpc":"2.0",${fields}}\n`
const answer = (result) => line(`"id":ID,"result":${result}`)
const refusal = { code: 'ERR_POOL_SERIALIZE', message: expect.stringContaining(LONG) }

test('a result with an integer that would be rounded is refused by name', async () => {
  const raw = open().task('raw')
  for (const [json, number] of [
    [LONG, LONG],
    [`{"ids": [1, -${LONG} , 2]}`, `-${LONG}`],
    ['["\\\\", 1152921504606846976]', '1152921504606846976'],
    ['9'.repeat(400), '9'.repeat(100)],
  ]) {
    expect(await rejection(raw.run(answer(json)))).toMatchObject({
      code: 'ERR_POOL_SERIALIZE',
      message: expect.stringContaining(`the integer ${number},`),
    })
  }
})

test('numbers that read back as they were written, floats and text are kept', async () => {
  const raw = open().task('raw')
  for (const json of [
    '[9007199254740991, -9007199254740992, 100000000000000000000]',
    '[1000000000000000000000, 1267650600228229400000000000000]',
    `[0.${LONG}, ${LONG}.0, ${LONG}e0]`,
    `["${LONG}", "\\"[${LONG}]"]`,
  ])
    expect(await raw.run(answer(json))).toEqual(JSON.parse(json))
})

test.each(['item', 'progress'])('one in an %s fails the task once, and the worker goes on', async (kind) => {
  const pool = open()
  const pid = await pool.task('pid').run()
  const bad = line(`"method":"rpc.${kind}","params":{"id":ID,"value":${LONG}}`)
  const text = bad + bad + answer(null)
  expect(await rejection(pool.task('raw').run(text))).toMatchObject(refusal)
  expect(await rejection(collect(pool.task('raw').stream(text)))).toMatchObject(refusal)
  expect(await pool.task('pid').run()).toBe(pid)
})

test("one in a message is an 'error' event", async () => {
  const pool = open()
  const messages = []
  const reported = next(
    pool.on('message', (message) => messages.push(message)),
    'error',
  )
  await pool.task('raw').run(line(`"method":"rpc.message","params":[${LONG}]`) + answer(null))
  expect([(await reported)[0], messages]).toMatchObject([refusal, []])
})

test('one in a reply rejects the request', async () => {
  const pool = poolOf(
    spawnWorker(['sh', '-c', `read -r _; printf '${line(`"id":"request-1","result":${LONG}`)}'; read -r _`]),
    { min: 1 },
  )
  await pool.ready()
  expect(await rejection(pool.workers[0].request('id?'))).toMatchObject(refusal)
})

test("one in a worker's request gets an error response, even if it is the id too", async () => {
  const pool = poolOf(spawnWorker([process.execPath, fixture('asker.js')]), { onRequest: () => 'answered' })
  const response = await pool.run(line(`"id":${LONG},"method":"rpc.request","params":[${LONG}]`).trim())
  expect(response).toContain(`"id":${LONG},"error":{"code":-32602`)
})

test("one in an error's data arrives as a string", async () => {
  const text = line(`"id":ID,"error":{"code":7,"message":"No such user","data":[1,${LONG}]}`)
  expect(await rejection(open().task('raw').run(text))).toMatchObject({ code: 7, data: [1, LONG] })
})

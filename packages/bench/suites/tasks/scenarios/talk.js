import { fork as forkProcess } from 'node:child_process'
import { once } from 'node:events'
import { createPool } from '@pool/core'
import { fork } from '@pool/fork'
import { parseSetting, workerPath } from '../pools/index.js'
import { withPool } from './started.js'
import { burstRate, check, checkDoubled, range, steadyRate } from './timing.js'

const ITEMS = 100_000
const QUESTIONS = 10_000
const SCRIPT_TASKS = 20_000

/** Each side gives the same ways to talk to one worker. */
async function ours() {
  const pool = createPool(fork(workerPath('talk.js')), { size: 1, onRequest: (number) => number * 2 })
  await pool.ready()
  const [worker] = pool.workers
  return {
    async stream(count, onItem) {
      for await (const item of pool.task('items').stream(count)) onItem(item)
    },
    async listen(count, onItem) {
      pool.on('message', onItem)
      await pool.task('send').run(count)
      pool.off('message', onItem)
    },
    send: (message) => worker.send(message),
    tally: () => pool.task('tally').run(),
    request: (number) => worker.request(number),
    answer: (count) => pool.task('ask').run(count),
    close: () => pool.close(),
  }
}

function forkBare(script, { setting }) {
  const child = forkProcess(workerPath(script), { serialization: parseSetting(setting).serialization })
  function close() {
    child.disconnect()
    return once(child, 'exit')
  }
  return { child, close }
}

async function bare(who) {
  const { child, close } = forkBare('talk-raw.cjs', who)
  let onResult
  let onItem
  child.on('message', (message) => {
    if (message.index !== undefined) onItem(message)
    else if (message.question !== undefined) child.send({ order: 'answer', input: message.question * 2 })
    else onResult(message.result)
  })
  const call = (order, input) =>
    new Promise((resolve) => {
      onResult = resolve
      child.send({ order, input })
    })
  function listen(count, listener) {
    onItem = listener
    child.send({ order: 'send', input: count })
    return call('tally')
  }
  await call('tally')
  return {
    stream: listen,
    listen,
    send: (message) => child.send(message),
    tally: () => call('tally'),
    request: (number) => call('double', number),
    answer: (count) => call('ask', count),
    close,
  }
}

function itemRate(receive) {
  return burstRate(ITEMS, async (count) => {
    let received = 0
    await receive(count, ({ index }) => check(index, received++))
    check(received, count)
  })
}

const ways = {
  stream: (side) => itemRate(side.stream),
  messagesUp: (side) => itemRate(side.listen),
  messagesDown: (side) =>
    burstRate(ITEMS, async (count) => {
      for (let index = 0; index < count; index++) side.send({ index, name: 'item' })
      const { received, inOrder } = await side.tally()
      check(received, count)
      check(inOrder, true)
    }),
  requestsDown: (side) => steadyRate(1, async (_, number) => check(await side.request(number), number * 2)),
  requestsUp: (side) => burstRate(QUESTIONS, async (count) => check(await side.answer(count), true)),
}

export async function talk(who, way) {
  if (who.contender === 'workerpool') {
    const emitted = async ({ pool }) => ({
      value: await itemRate((count, on) => pool.exec('items', [count], { on })),
    })
    return withPool(who, emitted, 1)
  }
  const side = await (who.contender === '@pool' ? ours() : bare(who))
  const value = await ways[way](side)
  await side.close()
  return { value }
}

async function ourScripts(name) {
  const { childPool, poolio } = await import('@pool/fork/protocols')
  const protocol = name === 'poolio' ? poolio : childPool
  const pool = createPool(fork(workerPath(`${name}-script.cjs`), { protocol }), { size: 2 })
  await pool.ready()
  return {
    runAll: (inputs) => Promise.all(inputs.map((input) => pool.run(input))),
    close: () => pool.close(),
  }
}

/** The least that any pool must do for such scripts: send each worker a task and wait for its answer. */
function bareScripts(name, who) {
  const workers = range(2).map(() => forkBare(`${name}-script.cjs`, who))
  const wrap = name === 'poolio' ? (msg) => ({ msg, workId: msg }) : (input) => input
  async function runAll(inputs) {
    const outputs = inputs.map(() => -1)
    let next = 0
    async function feed({ child }) {
      let onMessage
      child.removeAllListeners('message').on('message', (message) => onMessage(message))
      for (let index = next++; index < inputs.length; index = next++) {
        const { result } = await new Promise((resolve) => {
          onMessage = resolve
          child.send(wrap(inputs[index]))
        })
        outputs[index] = result
      }
    }
    await Promise.all(workers.map(feed))
    return outputs
  }
  return { runAll, close: () => Promise.all(workers.map(({ close }) => close())) }
}

export async function scripts(who, name) {
  const { runAll, close } = await (who.contender === '@pool' ? ourScripts(name) : bareScripts(name, who))
  const value = await burstRate(SCRIPT_TASKS, async (count) =>
    checkDoubled(await runAll(range(count)), count),
  )
  await close()
  return { value }
}

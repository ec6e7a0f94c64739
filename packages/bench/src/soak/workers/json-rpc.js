// The same tasks in a program that speaks JSON-RPC.
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import perform, { items } from './tasks.js'

const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)

const streams = new Set()

async function stream(id, plan) {
  const progress = (value) => send({ method: 'rpc.progress', params: { id, value } })
  streams.add(id)
  for (const value of items(plan, { progress })) {
    if (!send({ method: 'rpc.item', params: { id, value } })) await once(process.stdout, 'drain')
    if (!streams.has(id)) break
  }
  streams.delete(id)
  return null
}

createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line)
  if (method === 'rpc.cancel') streams.delete(params.id)
  if (id === undefined) return
  try {
    send({ id, result: await (method === 'items' ? stream(id, params[0]) : perform(params[0])) })
  } catch ({ message }) {
    send({ id, error: { code: 1, message } })
  }
})

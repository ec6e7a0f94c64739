// The same tasks in a program that speaks JSON-RPC.
import { createInterface } from 'node:readline'
import perform from './tasks.js'

const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)

createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, params } = JSON.parse(line)
  if (id === undefined) return
  try {
    send({ id, result: await perform(params[0]) })
  } catch ({ message }) {
    send({ id, error: { code: 1, message } })
  }
})

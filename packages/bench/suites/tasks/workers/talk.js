// Our side of the rows for streams, messages and requests.
import { worker } from '@pool/worker'

let received = 0
let inOrder = true

worker.onMessage(({ index }) => {
  inOrder &&= index === received++
})
worker.onRequest((message) => (message === 'cpu' ? process.cpuUsage() : message * 2))

export function* items(count) {
  for (let index = 0; index < count; index++) yield { index, name: 'item' }
}

export function send(count) {
  for (const item of items(count)) worker.send(item)
}

export function tally() {
  const result = { received, inOrder }
  received = 0
  return result
}

export async function ask(count) {
  for (let number = 0; number < count; number++) {
    if ((await worker.request(number)) !== number * 2) return false
  }
  return true
}

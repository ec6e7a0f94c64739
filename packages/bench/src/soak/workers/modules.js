// The tasks of a forked worker: the shared ones, and one that needs the parent.
import { worker } from '@pool/worker'
import perform from './tasks.js'

export { default, items } from './tasks.js'

export async function ask(input) {
  const output = perform(input)
  const answer = await worker.request(input.id)
  return answer === input.id ? output : `the answer to task ${answer}`
}

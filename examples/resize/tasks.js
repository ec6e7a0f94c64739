import { setTimeout } from 'node:timers/promises'

let tasksInThisProcess = 0

export default async function work(milliseconds) {
  await setTimeout(milliseconds)
  return { pid: process.pid, nth: ++tasksInThisProcess }
}

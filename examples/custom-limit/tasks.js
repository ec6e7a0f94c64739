import { setTimeout as sleep } from 'node:timers/promises'

/** Stands in for work that holds a seat. Returns when it held it. */
export default async function render() {
  const from = process.hrtime.bigint()
  await sleep(50)
  return { from, to: process.hrtime.bigint() }
}

// Times one kind of work from the first submission to the last result, on a Redis of its own.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { hasRedisServer, startRedis } from '../../../../examples/support/redis-server.js'
import { contenders } from './contenders.js'
import { works } from './work.js'

const [name, machineCount, contender, setting] = process.argv.slice(2)
const work = works[name]

async function timeTasks({ runAll }, count) {
  const inputs = Array.from({ length: count }, (_, index) => work.input(index))
  const outputs = []
  const began = performance.now()
  for (const batch of work.oneAtATime ? inputs.map((input) => [input]) : [inputs])
    outputs.push(await runAll(batch))
  const seconds = (performance.now() - began) / 1000
  for (const [index, output] of outputs.flat().entries()) work.check(output, index)
  return count / seconds
}

async function measure() {
  const redis = await startRedis()
  const machines = Array.from({ length: Number(machineCount) }, () =>
    fork(new URL('./machine.js', import.meta.url), [contender, redis.port, setting], {
      env: { ...process.env, WORK: name },
    }),
  )
  await Promise.all(machines.map((machine) => once(machine, 'message')))
  const submitter = await contenders[contender].submit({ host: '127.0.0.1', port: redis.port }, work)
  // Starts every child and warms the code.
  await timeTasks(submitter, Math.max(work.count / 4, 40) | 0)
  const value = await timeTasks(submitter, work.count)
  await submitter.close()
  for (const machine of machines) machine.disconnect()
  await Promise.all(machines.map((machine) => once(machine, 'exit')))
  await redis.stop()
  return { value }
}

console.log(JSON.stringify(hasRedisServer() ? await measure() : { unable: 'needs redis-server' }))

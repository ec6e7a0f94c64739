import { setTimeout as sleep } from 'node:timers/promises'

const [name, from] = process.argv.slice(2)
for (let count = Number(from); count > 0; count--) {
  console.log(`${name}: ${count}`)
  await sleep(100)
}
console.log(`${name}: lift-off`)

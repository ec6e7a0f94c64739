import { expect, test } from 'vitest'
import { freePort } from '../../packages/cluster/test/support.js'
import { startExample } from './support.js'

const ask = async (port) =>
  (await fetch(`http://127.0.0.1:${port}`, { headers: { connection: 'close' } })).json()

test('serves advice on three ports, and brings a killed copy back on its own', async () => {
  const ports = [await freePort(), await freePort(), await freePort()]
  const { waitFor } = startExample('advice-service', [], { env: { PORTS: ports.join() } })
  await waitFor(/Kill one/)
  const answers = await Promise.all(ports.map(ask))
  expect(answers).toEqual(
    ports.map((port) => ({ port, pid: expect.any(Number), advice: expect.stringMatching(/\w\.$/) })),
  )
  expect(new Set(answers.map(({ pid }) => pid)).size).toBe(3)

  process.kill(answers[1].pid, 'SIGKILL')
  const [, pid] = await waitFor(new RegExp(`Ctrl-C.\nProcess (\\d+) listens on .*:${ports[1]}`))
  expect(await ask(ports[1])).toMatchObject({ port: ports[1], pid: Number(pid) })
})

import { expect, test } from 'vitest'
import { freePort, takePort } from '../../packages/cluster/test/support.js'
import { runExample, startExample } from './support.js'

test.skipIf(process.platform === 'win32')(
  'reports requests, reloads on SIGHUP and ends on SIGTERM',
  async () => {
    const port = await freePort()
    const { child, waitFor, finished } = startExample('hello-cluster', [], { env: { PORT: String(port) } })
    const greeter = async () =>
      (await (await fetch(`http://127.0.0.1:${port}/hi`)).text()).match(/^Hello from (\d+)\n$/)[1]
    await waitFor(/kill -HUP/)
    const old = await greeter()
    await waitFor(new RegExp(`Worker ${old} served GET /hi\nWorker ${old} heard that it was request 1\n`))
    child.kill('SIGHUP')
    await waitFor(/Reloaded/)
    expect(await greeter()).not.toBe(old)
    child.kill('SIGTERM')
    expect(await finished).toMatchObject({ exitCode: 0, stderr: '' })
  },
)

test('says what to do when the port is taken', async () => {
  const { port, free } = await takePort()
  const outcome = await runExample('hello-cluster', [], { env: { PORT: String(port) } })
  expect(outcome).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/EADDRINUSE.*\nSet PORT/) })
  await free()
})

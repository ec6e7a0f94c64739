import { randomBytes } from 'node:crypto'
import { expect, test } from 'vitest'
import { range } from '../../../test/support.js'
import { PIECE, upload } from '../src/redis/upload.js'
import { describeWithRedis, openQueue, sharedRedis } from './support.js'

describeWithRedis('a value that is sent in pieces', () => {
  const redis = sharedRedis()
  const value = randomBytes(2.5 * PIECE)
  /** Three pieces with a count each, and the commit. */
  const COMMANDS = 7

  /** Sends Redis the upload's commands at these positions. Resolves with what is stored, and the keys that are left. */
  async function deliver(positions) {
    const { client, prefix } = openQueue(redis)
    const commands = []
    const recorder = {
      setrange: (...args) => commands.push(() => client.setrange(...args)),
      eval: (...args) => commands.push(() => client.eval(...args)),
    }
    const key = `${prefix}value`
    await upload(recorder, {
      command: 'HSET',
      key,
      args: ['a'],
      value,
      draft: `${prefix}draft`,
      keep: 60_000,
    })
    expect(commands).toHaveLength(COMMANDS)
    for (const position of positions) await commands[position]()
    const stored = await client.hgetBuffer(key, 'a')
    return [stored?.equals(value), (await client.keys(`${prefix}draft*`)).length]
  }

  const from = (first) => range(COMMANDS).slice(first)

  test('is stored whole, whichever commands a reconnect repeats', async () => {
    for (const sent of range(COMMANDS))
      for (const answered of range(sent + 1))
        expect(await deliver([...range(sent), ...from(answered)]), `${sent}, ${answered}`).toEqual([true, 0])
  })

  test('is discarded, whichever answered commands a restart of Redis loses', async () => {
    for (const answered of range(COMMANDS))
      for (const kept of range(answered))
        expect(await deliver([...range(kept), ...from(answered)]), `${kept}, ${answered}`).toEqual([
          undefined,
          0,
        ])
  })
})

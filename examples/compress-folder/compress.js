// The worker: a plain module whose default export is the task.
import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { constants, createBrotliCompress } from 'node:zlib'

/** Compresses a file with Brotli and hashes the result. It streams, so a file of any size fits in memory. */
export default async function compress(path) {
  const file = createReadStream(path, { highWaterMark: 2 ** 20 })
  const brotli = createBrotliCompress({ params: { [constants.BROTLI_PARAM_QUALITY]: 9 } })
  const hash = createHash('sha256')
  let compressed = 0
  await pipeline(file, brotli, async (chunks) => {
    for await (const chunk of chunks) {
      compressed += chunk.length
      hash.update(chunk)
    }
  })
  return { size: file.bytesRead, compressed, sha256: hash.digest('hex') }
}

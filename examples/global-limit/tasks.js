import { pbkdf2Sync, randomBytes } from 'node:crypto'
import { brotliCompressSync } from 'node:zlib'

export function hashPassword(password) {
  return pbkdf2Sync(password, randomBytes(16), 100_000, 32, 'sha256').toString('hex')
}

export function compressReport(lines) {
  const report = Array.from({ length: lines }, (_, line) => `${line},${Math.sqrt(line)}`).join('\n')
  return brotliCompressSync(report).length
}

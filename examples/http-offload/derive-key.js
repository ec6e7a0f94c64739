import { scryptSync } from 'node:crypto'

/** Slow on purpose, as password hashing must be. On the server's own thread it would hold up every request. */
export default function deriveKey({ password, salt }) {
  return scryptSync(password, salt, 32).toString('hex')
}

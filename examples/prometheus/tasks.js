import { scryptSync } from 'node:crypto'

export default function deriveKey(password) {
  if (password === '') throw new Error('The password is empty.')
  return scryptSync(password, 'example salt', 32).toString('hex')
}

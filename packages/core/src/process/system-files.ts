import { readdirSync, readFileSync } from 'node:fs'

/** The text of a kernel file, or '' if the file cannot be read, as when its process has exited. */
export function readSystemFile(path: string): string {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return ''
  }
}

/** The names in a kernel folder, or none if it cannot be read. */
export function readSystemFolder(path: string): string[] {
  try {
    return readdirSync(path)
  } catch {
    return []
  }
}

/** The whole number after a label that starts a line of a kernel file; 0 if there is none. */
export function numberAfter(label: string, text: string): number {
  const at = `\n${text}`.indexOf(`\n${label}`)
  return at === -1 ? 0 : Number.parseInt(text.slice(at + label.length), 10) || 0
}

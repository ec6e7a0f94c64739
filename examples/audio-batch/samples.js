import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { encodeWav } from './wav.js'

const RATE = 44_100
const SECONDS = 5
const RUMBLE = 15
const NOTES = { c: 523, d: 587, e: 659, f: 698, g: 784, a: 880, b: 988 }

/** Fills a folder with recordings of a note over a rumble, and one corrupt file. */
export async function writeSamples(folder) {
  for (const [note, pitch] of Object.entries(NOTES)) {
    const wave = (hertz, index) => 0.4 * Math.sin((2 * Math.PI * hertz * index) / RATE)
    const samples = new Float32Array(RATE * SECONDS).map(
      (_, index) => wave(pitch, index) + wave(RUMBLE, index),
    )
    await writeFile(join(folder, `note ${note}.wav`), encodeWav(samples, RATE))
  }
  await writeFile(join(folder, 'corrupt.wav'), 'The download failed, and this page was saved in its place.')
  return folder
}

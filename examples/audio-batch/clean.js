// What runs when neither sox nor ffmpeg is installed: node clean.js from.wav to.wav
import { readFileSync, writeFileSync } from 'node:fs'
import { decodeWav, encodeWav } from './wav.js'

const CUTOFF = 80

/** A second-order Butterworth high-pass filter, in place. */
function highPass(samples, rate) {
  const k = Math.tan((Math.PI * CUTOFF) / rate)
  const gain = 1 / (1 + Math.SQRT2 * k + k * k)
  const a1 = 2 * (k * k - 1) * gain
  const a2 = (1 - Math.SQRT2 * k + k * k) * gain
  let z1 = 0
  let z2 = 0
  for (let index = 0; index < samples.length; index++) {
    const input = samples[index] * gain
    const output = input + z1
    z1 = z2 - 2 * input - a1 * output
    z2 = input - a2 * output
    samples[index] = output
  }
}

const [from, to] = process.argv.slice(2)
try {
  const { samples, rate } = decodeWav(readFileSync(from))
  highPass(samples, rate)
  writeFileSync(to, encodeWav(samples, rate))
} catch (error) {
  console.error(error.message)
  process.exitCode = 1
}

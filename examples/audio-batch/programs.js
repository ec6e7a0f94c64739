import { closeSync, openSync, readSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { createPool } from '@pool/core'
import { spawn } from '@pool/spawn'
import { lacksLength } from './wav.js'

function headOf(path) {
  const head = Buffer.alloc(2 ** 16)
  const file = openSync(path)
  try {
    return head.subarray(0, readSync(file, head))
  } finally {
    closeSync(file)
  }
}

// Each mixes a recording down to mono, takes out the rumble below 80 Hz, and saves it as 16-bit WAV.
// The paths are absolute, so none can be taken for an option.
const programs = [
  {
    name: 'sox',
    probe: ['sox', '--version'],
    command: (from, to) => [
      // sox believes a length of 0, and would save an empty file.
      ...['sox', '--no-glob', ...(lacksLength(headOf(from)) ? ['--ignore-length'] : []), '-t', 'wav', from],
      ...['-b', 16, '-e', 'signed', '-L', to, 'remix', '-', 'highpass', 80],
    ],
  },
  {
    name: 'ffmpeg',
    probe: ['ffmpeg', '-version'],
    command: (from, to) => [
      ...['ffmpeg', '-v', 'error', '-i', from],
      ...['-ac', 1, '-af', 'highpass=f=80', '-c:a', 'pcm_s16le', to],
    ],
  },
  {
    name: 'node',
    probe: [process.execPath, '--version'],
    command: (from, to) => [
      process.execPath,
      fileURLToPath(new URL('./clean.js', import.meta.url)),
      from,
      to,
    ],
  },
]

/** The program of that name, or the first that is installed. */
export async function chooseProgram(name) {
  const candidates = programs.filter((program) => name === undefined || program.name === name)
  const probes = createPool(spawn((program) => program.probe))
  try {
    for await (const { ok, input } of probes.settle(candidates, { ordered: true })) if (ok) return input
  } finally {
    await probes.close()
  }
  throw new Error(candidates.length > 0 ? `${name} is not installed.` : `There is no program '${name}'.`)
}

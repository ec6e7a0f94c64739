const PCM = 1
const FLOAT = 3
const EXTENSIBLE = 0xfffe

/** The chunks of a WAV file by id. Editors add many besides `fmt ` and `data`, in any order. */
function chunksOf(bytes) {
  const chunks = new Map()
  for (let at = 12; at + 8 <= bytes.length; ) {
    const id = bytes.toString('latin1', at, at + 4)
    let size = bytes.readUInt32LE(at + 4)
    if (id === 'data' && chunks.get('ds64')?.length >= 16)
      size = Number(chunks.get('ds64').readBigUInt64LE(8))
    // A recorder that was cut off, or wrote to a pipe, never filled the size in.
    if (id === 'data' && size === 0) size = bytes.length
    if (!chunks.has(id)) chunks.set(id, bytes.subarray(at + 8, at + 8 + size))
    at += 8 + size + (size % 2)
  }
  return chunks
}

/** Whether the start of a WAV file says that it has no samples, as when its recorder was cut off. */
export function lacksLength(head) {
  const data = chunksOf(head).get('data')
  return data !== undefined && head.readUInt32LE(data.byteOffset - head.byteOffset - 4) === 0
}

function sampleReader(format, width, data) {
  if (format === FLOAT && width === 4) return (at) => data.readFloatLE(at)
  if (format === FLOAT && width === 8) return (at) => data.readDoubleLE(at)
  if (format === PCM && width === 1) return (at) => (data[at] - 128) / 128
  if (format === PCM && [2, 3, 4].includes(width))
    return (at) => data.readIntLE(at, width) / 2 ** (width * 8 - 1)
  throw new Error(`its samples are compressed (WAV format ${format}); install sox or ffmpeg to read it`)
}

/** A recording mixed down to mono, as samples from -1 to 1. */
export function decodeWav(bytes) {
  if (!/^(RIFF|RF64).{4}WAVE/s.test(bytes.toString('latin1', 0, 12))) {
    throw new Error('it does not start with the RIFF header of a WAV file')
  }
  const chunks = chunksOf(bytes)
  const [fmt, data] = [chunks.get('fmt '), chunks.get('data')]
  if (!(fmt?.length >= 16) || data === undefined) throw new Error('its format or its samples are missing')
  const tag = fmt.readUInt16LE(0)
  const [channels, rate, frameSize] = [fmt.readUInt16LE(2), fmt.readUInt32LE(4), fmt.readUInt16LE(12)]
  if (channels === 0 || rate === 0 || frameSize === 0) throw new Error('its format is damaged')
  const width = frameSize / channels
  const read = sampleReader(tag === EXTENSIBLE && fmt.length >= 26 ? fmt.readUInt16LE(24) : tag, width, data)
  const samples = new Float32Array(Math.floor(data.length / frameSize))
  for (let frame = 0; frame < samples.length; frame++) {
    let sum = 0
    for (let channel = 0; channel < channels; channel++) sum += read(frame * frameSize + channel * width)
    samples[frame] = sum / channels
  }
  return { samples, rate }
}

/** A mono 16-bit WAV file. */
export function encodeWav(samples, rate) {
  const bytes = Buffer.alloc(44 + samples.length * 2)
  bytes.write('RIFF....WAVEfmt ')
  bytes.writeUInt32LE(bytes.length - 8, 4)
  bytes.writeUInt32LE(16, 16)
  bytes.writeUInt16LE(PCM, 20)
  bytes.writeUInt16LE(1, 22)
  bytes.writeUInt32LE(rate, 24)
  bytes.writeUInt32LE(rate * 2, 28)
  bytes.writeUInt16LE(2, 32)
  bytes.writeUInt16LE(16, 34)
  bytes.write('data', 36)
  bytes.writeUInt32LE(samples.length * 2, 40)
  for (let index = 0; index < samples.length; index++) {
    bytes.writeInt16LE(Math.max(Math.min(Math.round(samples[index] * 32768), 32767), -32768), 44 + index * 2)
  }
  return bytes
}

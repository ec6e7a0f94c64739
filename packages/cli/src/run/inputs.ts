import { UsageError } from '../exit.js'

/** Longer than any system allows an argument to be. */
const LONGEST_INPUT = 2 ** 20

/** Splits `COMMAND ::: INPUT…`. Without `:::`, the inputs are undefined. */
export function splitWords(words: readonly string[]): { command: string[]; inputs: string[] | undefined } {
  const at = words.findIndex((word) => /^:::[:+]*$/.test(word))
  if (at === -1) return { command: [...words], inputs: undefined }
  const inputs = words.slice(at + 1)
  if (words[at] !== ':::' || inputs.includes(':::'))
    throw new UsageError(
      'Give one list of inputs: after one ::: or on stdin, as in `pool run COMMAND < list`.',
    )
  return { command: words.slice(0, at), inputs }
}

/** Yields the inputs in a stream as they are asked for. Empty ones are left out. */
export async function* readInputs(source: AsyncIterable<Buffer>, endsInNul: boolean): AsyncGenerator<string> {
  const separator = endsInNul ? '\0' : /\r?\n/
  let decoder: InstanceType<typeof TextDecoder> | undefined
  let rest = ''
  for await (const chunk of source) {
    // Windows PowerShell saves a list as UTF-16, whose first byte is never found in UTF-8.
    decoder ??= new TextDecoder(chunk[0] === 0xff ? 'utf-16le' : 'utf-8')
    const inputs = (rest + decoder.decode(chunk, { stream: true })).split(separator)
    rest = inputs.pop() as string
    if (!endsInNul && [...inputs, rest].some((input) => input.includes('\0')))
      throw new UsageError('The inputs on stdin hold NUL. If they come from find -print0, give -0.')
    yield* inputs.filter(Boolean)
    if (rest.length > LONGEST_INPUT) throw new UsageError('An input on stdin is longer than 1 MB.')
  }
  rest += decoder?.decode() ?? ''
  yield* [endsInNul ? rest : rest.replace(/\r$/, '')].filter(Boolean)
}

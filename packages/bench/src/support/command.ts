/** Runs a command's body. Ctrl-C aborts its signal so that it can tidy up, and a second one ends it at once. */
export async function runCommand(body: (signal: AbortSignal) => Promise<void>): Promise<void> {
  // Either would slow the start of every process that inherits it; the first triples it.
  delete process.env.NODE_EXTRA_CA_CERTS
  delete process.env.NODE_OPTIONS

  const interrupt = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.once(name, () => interrupt.abort(new Error(`Stopped by ${name}.`)))
  }
  try {
    await body(interrupt.signal)
  } catch (error) {
    console.error(error instanceof Error ? error.message : error)
    process.exitCode = 1
  }
}

/** Reads an option that must be a whole number above zero, if it was given. */
export function wholeNumber(name: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`${name} must be a whole number above zero, not "${text}".`)
  return Number(text)
}

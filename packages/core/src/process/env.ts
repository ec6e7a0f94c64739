/** Environment variables. `undefined` stands for a variable that is not set. */
export type Env = Readonly<Record<string, string | undefined>>

/** Later variables replace earlier ones. Windows ignores the case of a name, so there `path` replaces `Path`. */
export function mergeEnv(...layers: readonly (Env | undefined)[]): Env {
  if (process.platform !== 'win32') return Object.assign({}, ...layers)
  const entries = layers.flatMap((layer) => Object.entries(layer ?? {}))
  return Object.fromEntries(new Map(entries.map((entry) => [entry[0].toUpperCase(), entry])).values())
}

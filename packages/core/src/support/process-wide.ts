/** One value per process, even when the app holds several copies of core. Change the name with the shape. */
export function processWide<Value>(name: string, create: () => Value): Value {
  const registry = globalThis as Record<symbol, Value | undefined>
  const key = Symbol.for(`@pool/core/${name}`)
  registry[key] ??= create()
  return registry[key]
}

/** The answers by prototype, for instances with fields and without. */
const answers = [new WeakMap<object, boolean>(), new WeakMap<object, boolean>()] as const

/** A class that the runtime provides, such as URL. A global that a program assigns is enumerable, and these are not. */
function isGlobalClass(prototype: object): boolean {
  const owner = Object.getOwnPropertyDescriptor(prototype, 'constructor')?.value
  if (typeof owner !== 'function' || owner === Object) return false
  const descriptor = Object.getOwnPropertyDescriptor(globalThis, owner.name)
  return descriptor?.enumerable === false && Reflect.get(globalThis, owner.name) === owner
}

function extendsGlobalClass(prototype: object): boolean {
  if (isGlobalClass(prototype)) return true
  for (
    let parent = Object.getPrototypeOf(prototype);
    parent !== null;
    parent = Object.getPrototypeOf(parent)
  ) {
    // A program's class that extends EventTarget keeps its data in fields, and only its listeners inside.
    if (isGlobalClass(parent) && parent !== EventTarget.prototype) return true
  }
  return false
}

/** Whether an object that has no fields is more than an empty object. */
function hidesState(value: object): boolean {
  if (Object.prototype.toString.call(value) !== '[object Object]') return true
  if (Object.getPrototypeOf(Object.getPrototypeOf(value)) === null) return false
  // Node's own classes keep their state under symbols, or in a native object that `structuredClone` knows of.
  if (Object.getOwnPropertySymbols(value).length > 0) return true
  try {
    return Object.getPrototypeOf(Object.getPrototypeOf(structuredClone(value))) !== null
  } catch {
    return true
  }
}

/** Whether a copy of an object's fields would leave out its state, as for an iterator, a URL or a WeakMap. */
export function hasInternalState(value: object, hasFields: boolean): boolean {
  const prototype = Object.getPrototypeOf(value)
  if (prototype === null || prototype === Object.prototype) return false
  const known = answers[hasFields ? 0 : 1]
  let answer = known.get(prototype)
  if (answer === undefined) {
    answer = extendsGlobalClass(prototype) || (!hasFields && hidesState(value))
    known.set(prototype, answer)
  }
  return answer
}

export function describeType(value: object): string {
  const label = Object.prototype.toString.call(value).slice('[object '.length, -1)
  return `an object of type ${label === 'Object' ? (value.constructor?.name ?? label) : label}`
}

/** What a task takes, what `run` resolves with, and what `stream` yields. */
export interface TaskSignature<Input = unknown, Output = unknown, Item = unknown> {
  input: Input
  output: Output
  item: Item
}

/** Tasks by name. `default` is the one that `pool.run` calls. */
export type TaskMap = Record<string, TaskSignature>

/** The tasks of a worker whose types were not given. */
export type AnyTasks = TaskMap & { default: TaskSignature }

type AnyFunction = (...args: never[]) => unknown

type Sequence<Item> = AsyncIterable<Item> | Generator<Item, unknown, never>

/** What a task gets as its second argument. Core imports no other package, so it repeats `TaskContext`'s shape. */
interface DefaultContext {
  readonly signal: AbortSignal
  readonly progress: (value: unknown) => void
  readonly attempt: number
}

/** A type with a member that the context lacks is an object of options, even if that member is optional. */
type IsContext<Parameter, Context> = unknown extends Parameter
  ? true
  : [Context, keyof NonNullable<Parameter>] extends [Parameter, keyof Context]
    ? true
    : false

/** Whether a function can be called as `(input, context)`. */
type IsTask<Args extends unknown[], Context> = Args extends [unknown?]
  ? true
  : Args extends [unknown, unknown, unknown, ...unknown[]]
    ? false
    : IsContext<Args[1], Context>

type InputOf<Args extends unknown[]> = Args extends [] ? undefined : Args[0]

type OutputOf<Result> = Result extends Sequence<infer Item> ? Item[] : Result

type ItemOf<Result> = Result extends Sequence<infer Item> ? Item : Result

type SignatureOf<Task, Context> = Task extends (...args: infer Args) => infer Result
  ? TaskSignature<InputOf<Args>, OutputOf<Awaited<Result>>, ItemOf<Awaited<Result>>> & {
      args: Args
      isTask: IsTask<Args, Context>
    }
  : never

type NamedTasks<Module, Context> = {
  [Name in keyof Module & string as Module[Name] extends AnyFunction ? Name : never]: SignatureOf<
    Module[Name],
    Context
  >
}

/** The tasks of a module type: each exported function, and a CommonJS module that is itself a function. */
export type TasksOf<Module, Context = DefaultContext> = unknown extends Module
  ? AnyTasks
  : Module extends AnyFunction
    ? { default: SignatureOf<Module, Context> } & NamedTasks<Module, Context>
    : NamedTasks<Module, Context>

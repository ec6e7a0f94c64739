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

type InputOf<Args extends unknown[]> = Args extends [] ? undefined : Args[0]

type OutputOf<Result> = Result extends Sequence<infer Item> ? Item[] : Result

type ItemOf<Result> = Result extends Sequence<infer Item> ? Item : Result

type SignatureOf<Task> = Task extends (...args: infer Args) => infer Result
  ? TaskSignature<InputOf<Args>, OutputOf<Awaited<Result>>, ItemOf<Awaited<Result>>>
  : never

type NamedTasks<Module> = {
  [Name in keyof Module & string as Module[Name] extends AnyFunction ? Name : never]: SignatureOf<
    Module[Name]
  >
}

/** The tasks of a module type: each exported function, and a CommonJS module that is itself a function. */
export type TasksOf<Module> = unknown extends Module
  ? AnyTasks
  : Module extends AnyFunction
    ? { default: SignatureOf<Module> } & NamedTasks<Module>
    : NamedTasks<Module>

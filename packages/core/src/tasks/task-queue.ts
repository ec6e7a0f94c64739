import { List } from '../support/list.js'
import type { Place, Task } from './task.js'

/** Empty levels are kept up to this number, so that a few priorities in turn do not rebuild the heap. */
const SPARE_LEVELS = 16

/** The tasks of one priority, oldest first. */
class Level extends List<Task> {
  readonly priority: number
  /** Workers hand tasks back in order, so the search for a task's place starts after the last one handed back. */
  hint: Task | undefined = undefined

  constructor(priority: number) {
    super()
    this.priority = priority
  }

  add(task: Task): void {
    if (this.last === undefined || this.last.order < task.order) {
      this.insertAfter(this.last, task)
      return
    }
    let anchor = this.hint !== undefined && this.hint.order < task.order ? this.hint : undefined
    for (
      let next = anchor?.next ?? this.first;
      next !== undefined && next.order < task.order;
      next = next.next
    ) {
      anchor = next
    }
    this.insertAfter(anchor, task)
    this.hint = task
  }
}

/** Tasks by priority, then by age. Constant time for a task, and logarithmic for a new priority. */
export class TaskQueue implements Place {
  #size = 0
  readonly #levels = new Map<number, Level>()
  /** A max-heap. Empty levels are dropped when they reach the top. */
  readonly #heap: Level[] = []

  get size(): number {
    return this.#size
  }

  add(task: Task): void {
    this.#levelOf(task.plan.priority).add(task)
    task.place = this
    this.#size++
  }

  withdraw(task: Task): void {
    const level = this.#levelOf(task.plan.priority)
    if (level.hint === task) level.hint = task.previous
    level.remove(task)
    this.#size--
  }

  /** The task to run next. */
  get first(): Task | undefined {
    return this.#top()?.first
  }

  /** The tasks that were queued at `time` or later, newest first within each priority. */
  *queuedSince(time: number): Generator<Task> {
    for (const level of this.#heap) {
      for (let task = level.last; task !== undefined && task.time >= time; task = task.previous) yield task
    }
  }

  #top(): Level | undefined {
    if (this.#size === 0) return undefined
    while (this.#heap[0]?.size === 0) this.#dropTop()
    return this.#heap[0]
  }

  #levelOf(priority: number): Level {
    const heap = this.#heap
    const known = heap[0]?.priority === priority ? heap[0] : this.#levels.get(priority)
    if (known !== undefined) return known
    if (heap.length > 2 * this.#size + SPARE_LEVELS) this.#dropEmpty()
    const level = new Level(priority)
    this.#levels.set(priority, level)
    let index = heap.length
    while (index > 0) {
      const parent = heap[(index - 1) >> 1] as Level
      if (parent.priority > priority) break
      heap[index] = parent
      index = (index - 1) >> 1
    }
    heap[index] = level
    return level
  }

  /** Priorities that keep rising, such as timestamps, leave empty levels that never reach the top. */
  #dropEmpty(): void {
    for (const level of this.#heap.splice(0).sort((a, b) => b.priority - a.priority)) {
      if (level.size > 0) this.#heap.push(level)
      else this.#levels.delete(level.priority)
    }
  }

  #dropTop(): void {
    const heap = this.#heap
    this.#levels.delete((heap[0] as Level).priority)
    const moved = heap.pop() as Level
    if (heap.length === 0) return
    let index = 0
    for (let child = 1; child < heap.length; child = 2 * index + 1) {
      const right = heap[child + 1]
      if (right !== undefined && right.priority > (heap[child] as Level).priority) child++
      if ((heap[child] as Level).priority < moved.priority) break
      heap[index] = heap[child] as Level
      index = child
    }
    heap[index] = moved
  }
}

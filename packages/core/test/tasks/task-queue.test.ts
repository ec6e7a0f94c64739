import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { TaskQueue } from '../../src/tasks/task-queue.js'

const step = fc.record({
  act: fc.constantFrom('add', 'add', 'take', 'withdraw', 'return'),
  number: fc.oneof(fc.nat(2), fc.nat(1000)),
})

test('the queue gives tasks by priority, then by age, whatever is withdrawn or handed back', async () => {
  const agreesWithSorting = (steps) => {
    const queue = new TaskQueue()
    const [queued, out] = [[], []]
    for (const [order, { act, number }] of steps.entries()) {
      if (act === 'add' || act === 'return') {
        const task = (act === 'return' && out.splice(number % out.length, 1)[0]) || {
          order,
          plan: { priority: number },
        }
        queue.add(task)
        queued.push(task)
        queued.sort((a, b) => b.plan.priority - a.plan.priority || a.order - b.order)
      } else if (queued.length > 0) {
        const [task] = queued.splice(act === 'take' ? 0 : number % queued.length, 1)
        if (act === 'take') expect(queue.first).toBe(task)
        queue.withdraw(task)
        out.push(task)
      }
    }
    expect(queue.size).toBe(queued.length)
  }
  await fc.assert(fc.property(fc.array(step, { maxLength: 400, size: 'max' }), agreesWithSorting), {
    seed: 1,
  })
})

export interface Linked<Node> {
  previous: Node | undefined
  next: Node | undefined
}

/** A list that links its nodes through their own fields: no allocation, and removal in constant time. */
export class List<Node extends Linked<Node>> {
  first: Node | undefined = undefined
  last: Node | undefined = undefined
  size = 0

  /** Inserts at the front when `anchor` is undefined. */
  insertAfter(anchor: Node | undefined, node: Node): void {
    const next = anchor === undefined ? this.first : anchor.next
    node.previous = anchor
    node.next = next
    if (anchor === undefined) this.first = node
    else anchor.next = node
    if (next === undefined) this.last = node
    else next.previous = node
    this.size++
  }

  remove(node: Node): void {
    const { previous, next } = node
    if (previous === undefined) this.first = next
    else previous.next = next
    if (next === undefined) this.last = previous
    else next.previous = previous
    node.previous = node.next = undefined
    this.size--
  }

  toArray(): Node[] {
    const nodes: Node[] = []
    for (let node = this.first; node !== undefined; node = node.next) nodes.push(node)
    return nodes
  }
}

"""A worker for spawnWorker: JSON-RPC 2.0, one message a line, on stdin and stdout."""
import json
import math
import queue
import sys
import threading

requests = queue.Queue()
cancelled = set()


def send(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}, allow_nan=False), flush=True)


def count_primes(id, below):
    if not isinstance(below, int):
        raise TypeError(f"expected a whole number, not {below!r}")
    count = 0
    for number in range(1, below + 1):
        if id in cancelled:
            raise InterruptedError("cancelled")
        count += 1 < number < below and all(number % d for d in range(2, math.isqrt(number) + 1))
        if number % 50_000 == 0:
            send(method="rpc.progress", params={"id": id, "value": number / below})
    return count


def factors(id, number):
    divisor = 2
    while number > 1 and id not in cancelled:
        if number % divisor:
            divisor += 1
        else:
            number //= divisor
            send(method="rpc.item", params={"id": id, "value": divisor})


METHODS = {"default": count_primes, "factors": factors}


def read():
    """Runs on a thread of its own, so that a cancel is seen while a task runs."""
    for line in sys.stdin.buffer:
        message = json.loads(line)
        if message.get("method") == "rpc.cancel":
            cancelled.add(message["params"]["id"])
        elif "id" in message:
            requests.put(message)
    requests.put(None)


def answer(id, method, params):
    if method not in METHODS:
        send(id=id, error={"code": -32601, "message": "Method not found"})
        return
    try:
        send(id=id, result=METHODS[method](id, *params))
    except Exception as error:
        send(id=id, error={"code": 1, "message": str(error), "data": {"type": type(error).__name__}})


threading.Thread(target=read, daemon=True).start()
send(method="rpc.ready")
while request := requests.get():
    answer(request["id"], request["method"], request["params"])
    cancelled.discard(request["id"])

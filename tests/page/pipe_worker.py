"""The worker's dispatcher behind standard input and output, a message a line, for engine.ts."""

import queue
import sys
import threading

from gomoku.engine.build import is_compiled
from gomoku.interfaces.worker.dispatch import Dispatcher

out, sys.stdout = sys.stdout, sys.stderr
inbox = queue.SimpleQueue()


def listen():
    for line in sys.stdin:
        inbox.put(line)
    inbox.put(None)


def send(text):
    print(text, file=out, flush=True)


threading.Thread(target=listen, daemon=True).start()
dispatcher = Dispatcher(send, print, ())
send(f'{{"type": "ready", "data": {{"compiled": {str(is_compiled()).lower()}}}}}')
while True:
    try:
        line = inbox.get(timeout=dispatcher.step())
    except queue.Empty:
        continue
    if line is None:
        break
    dispatcher.receive(line)

"""A relay between one program and a private X server, which counts what passes.

It can also delay all of it, as a slow link does.
"""

import contextlib
import select
import socket
import threading
import time
from collections import deque


class Wire:
    def __init__(self, display, delay=0):
        self.delay = delay  # seconds, each way
        self.sent = 0  # bytes, to the server
        self.replies = 0  # each ends a round trip
        self.listener = socket.socket(socket.AF_UNIX)
        self.server = socket.socket(socket.AF_UNIX)
        self.server.connect(f"/tmp/.X11-unix/X{display[1:]}")
        number = 700 + int(display[1:])
        self.listener.bind(f"\0/tmp/.X11-unix/X{number}")
        self.listener.listen()
        self.name = f":{number}"
        self.thread = threading.Thread(target=self.relay, daemon=True)
        self.thread.start()

    def arrivals(self, client):
        """What either end has sent, once it is due, until one hangs up."""
        travelling = deque()
        while True:
            wait = max(0, travelling[0][0] - time.monotonic()) if travelling else None
            for source in select.select([client, self.server], [], [], wait)[0]:
                data = source.recv(1 << 20)
                if not data:
                    return
                travelling.append((time.monotonic() + self.delay, source, data))
            while travelling and travelling[0][0] <= time.monotonic():
                yield travelling.popleft()[1:]

    def relay(self):
        ended = contextlib.suppress(ConnectionError)
        with ended, self.listener, self.server, self.listener.accept()[0] as client:
            answers, greeted = b"", False
            for source, data in self.arrivals(client):
                (self.server if source is client else client).sendall(data)
                if source is client:
                    self.sent += len(data)
                    continue
                # After the greeting a message is 32 bytes, and a reply (1) says how many more.
                answers += data
                while len(answers) >= 32:
                    more = (
                        4 * int.from_bytes(answers[4:8], "little") if answers[0] in (1, 35) else 0
                    )
                    size = 32 + more if greeted else 8 + 4 * int.from_bytes(answers[6:8], "little")
                    if len(answers) < size:
                        break
                    self.replies += greeted and answers[0] == 1
                    answers, greeted = answers[size:], True

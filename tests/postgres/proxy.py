"""A TCP proxy on loopback, in front of a test's own server, that fails as a network does."""

import contextlib
import socket
import threading


class Passage:
    """One connection through the proxy."""

    def __init__(self, client, server):
        self.client, self.server = client, server
        self.is_listener = self.is_writer = self.is_silent = self.loses_reply = False

    def cut(self):
        for end in (self.client, self.server):
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)


class Proxy:
    def __init__(self, server):
        self._target = ("127.0.0.1", server.port)
        self._door = socket.create_server(("127.0.0.1", 0))
        self.port = self._door.getsockname()[1]
        self.url = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"
        self.passages = []
        self.is_silent = False
        self.on_request = lambda passage, data: None
        threading.Thread(target=self._accept, daemon=True).start()

    def listeners(self):
        return [passage for passage in self.passages if passage.is_listener]

    def _accept(self):
        while True:
            try:
                client, _ = self._door.accept()
            except OSError:
                return
            threading.Thread(target=self._serve, args=(client,), daemon=True).start()

    def _serve(self, client):
        with client, contextlib.suppress(OSError), socket.create_connection(self._target) as server:
            for end in (client, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self.passages.append(passage := Passage(client, server))
            replies = threading.Thread(target=self._pump, args=(passage, server, client), daemon=True)
            replies.start()
            self._pump(passage, client, server)
            replies.join()
            self.passages.remove(passage)

    def _pump(self, passage, source, sink):
        with contextlib.suppress(OSError):
            while data := source.recv(1 << 16):
                if source is passage.client:
                    passage.is_listener |= b"LISTEN" in data
                    passage.is_writer |= b"commit_group($1" in data
                    self.on_request(passage, data)
                elif passage.loses_reply:
                    break
                if not (self.is_silent or passage.is_silent):
                    sink.sendall(data)
        passage.cut()

    def close(self):
        with contextlib.suppress(OSError):
            self._door.shutdown(socket.SHUT_RDWR)
        self._door.close()
        for passage in self.passages[:]:
            passage.cut()

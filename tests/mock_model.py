"""A server on loopback that speaks OpenAI's chat completions."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

CUT = object()
"""Among an answer's pieces: the connection is lost here."""


class MockModel(ThreadingHTTPServer):
    """Each request takes the next of `answers`: a status, or a list of text, (tool, arguments), events and CUT."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.answers, self.requests = [], []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


def _delta(piece, index):
    if isinstance(piece, str):
        return {"content": piece}
    function = {"name": piece[0], "arguments": json.dumps(piece[1])}
    return {"tool_calls": [{"index": index, "id": f"call_{index}", "type": "function", "function": function}]}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *arguments):
        pass

    def handle(self):
        with suppress(ConnectionError):  # the client was killed
            super().handle()

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request | {"authorization": self.headers["Authorization"]})
        answer = self.server.answers.pop(0)
        if isinstance(answer, int):
            return self._send(answer, {"error": {"message": "no"}})
        finish = "tool_calls" if any(isinstance(piece, tuple) for piece in answer) else "stop"
        head = {"id": "answer", "created": 1, "model": request["model"]}
        if request.get("stream"):
            return self._stream(answer, head | {"object": "chat.completion.chunk"}, finish)
        message = {"role": "assistant"} | _delta(answer[0], 0)
        choice = {"index": 0, "message": message, "finish_reason": finish}
        self._send(200, head | {"object": "chat.completion", "choices": [choice]})

    def _send(self, status, body):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data := json.dumps(body).encode())))
        self.send_header("Retry-After", "90")
        self.end_headers()
        self.wfile.write(data)

    def _stream(self, answer, head, finish):
        def send(text):
            data = f"data: {text}\n\n".encode()
            self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))

        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        for index, piece in enumerate(answer):
            if piece is CUT:
                self.close_connection = True
                return
            if isinstance(piece, threading.Event):
                piece.wait()
            else:
                send(json.dumps(head | {"choices": [{"index": 0, "delta": _delta(piece, index)}]}))
        send(json.dumps(head | {"choices": [{"index": 0, "delta": {}, "finish_reason": finish}]}))
        send("[DONE]")
        self.wfile.write(b"0\r\n\r\n")

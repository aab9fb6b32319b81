"""A server on loopback that speaks OpenAI's Responses and Chat Completions protocols, and follows a script."""

import json
import threading
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

USAGE = {
    "input_tokens": 3,
    "output_tokens": 2,
    "total_tokens": 5,
    "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
    "output_tokens_details": {"reasoning_tokens": 0},
}


def say(text):
    content = [{"type": "output_text", "text": text, "annotations": []}]
    return {"type": "message", "id": f"msg_{uuid.uuid4().hex}", "role": "assistant", "status": "completed"} | {
        "content": content
    }


def call(name, **arguments):
    return {"type": "function_call", "call_id": uuid.uuid4().hex, "name": name, "arguments": json.dumps(arguments)}


def outputs(items):
    """What tools have answered so far."""
    return [item["output"] for item in items if item.get("type", "").endswith("call_output")]


def words(text):
    return [f"{word} " for word in text.split(" ")[:-1]] + text.split(" ")[-1:]


class Provider(ThreadingHTTPServer):
    """`script(request)` gives the items of an answer. Each of `faults` spoils one request."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script, self.requests, self.faults = None, [], []
        self.released = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.released.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *args):
        pass

    def begin(self, status, kind, headers):
        self.send_response(status)
        for name, value in {"Content-Type": kind, "Connection": "close", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def send(self, status, body, **headers):
        data = json.dumps(body).encode()
        self.begin(status, "application/json", {"Content-Length": str(len(data)), **headers})
        self.wfile.write(data)

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        fault = self.server.faults.pop(0) if self.server.faults else None
        if isinstance(fault, int):
            message = f"refused {self.headers['Authorization'].split()[-1]}"  # as some gateways do
            return self.send(fault, {"error": {"message": message}}, **{"Retry-After": "40"} if fault == 429 else {})
        output = self.server.script(request)
        response = {"id": f"resp_{uuid.uuid4().hex}", "object": "response", "status": "completed", "output": output}
        response |= {"usage": USAGE, "tools": request.get("tools", []), "model": request["model"], "created_at": 1}
        if not request.get("stream"):
            return self.send(200, response)
        self.begin(200, "text/event-stream", {"Transfer-Encoding": "chunked"})
        events = list(chunks(output) if "messages" in request else stream(response))
        for event in events[:3] if fault else events:
            data = f"data: {json.dumps(event)}\n\n".encode()
            self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))
        if fault == "hang":
            self.server.released.wait()
        elif fault != "cut":
            self.wfile.write(b"0\r\n\r\n")


def stream(response):
    yield {"type": "response.created", "response": response | {"output": [], "status": "in_progress"}}
    for index, item in enumerate(response["output"]):
        for word in words(item["content"][0]["text"]) if item["type"] == "message" else ():
            yield {"type": "response.output_text.delta", "delta": word, "output_index": index, "content_index": 0}
        yield {"type": "response.output_item.done", "item": item, "output_index": index}
    yield {"type": "response.completed", "response": response}


def chunks(output):
    chunk = {"id": "chat_1", "object": "chat.completion.chunk", "created": 1, "model": "mock"}
    for word in words(output[0]["content"][0]["text"]):
        yield chunk | {"choices": [{"index": 0, "delta": {"content": word}}]}
    yield chunk | {"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]}

"""An MCP server on standard input and output, which notes each call in the file that it is given."""

import json
import sys

SCHEMA = {"type": "object", "properties": {"a": {"type": "integer"}, "b": {"type": "integer"}}}

for line in sys.stdin:
    request = json.loads(line)
    if "id" not in request:
        continue
    method, params = request["method"], request.get("params", {})
    with open(sys.argv[1], "a") as log:
        print(method, file=log)
    if method == "initialize":
        about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "adder", "version": "1"}}
        reply = {"result": about | {"protocolVersion": params["protocolVersion"]}}
    elif method == "tools/list":
        reply = {"result": {"tools": [{"name": "add", "inputSchema": SCHEMA}]}}
    elif method == "tools/call":
        reply = {"result": {"content": [{"type": "text", "text": str(sum(params["arguments"].values()))}]}}
    else:
        reply = {"error": {"code": -32601, "message": "Method not found"}}
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"]} | reply), flush=True)

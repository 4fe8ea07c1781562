/** The Python side of a call. It reads one line of JSON from stdin, and writes one JSON reply to descriptor 3. */
export const RUNNER = `
import json, os, resource, signal, sys, textwrap, traceback, types

request = json.loads(sys.stdin.readline())

# The watchdog. stdin ends when the caller does, even by SIGKILL. A thread would not do: C code can starve it.
if os.fork() == 0:
    os.closerange(1, 4)
    os.read(0, 1)
    os.killpg(0, signal.SIGKILL)

os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.set_inheritable(3, False)
os.environ.update(request["env"])
sys.path[:] = request["path"]
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
if request["memoryMb"] and sys.platform == "linux":
    resource.setrlimit(resource.RLIMIT_AS, (request["memoryMb"] << 20,) * 2)

def load():
    name, file = request["name"], request.get("file")
    module = sys.modules["mull_tool"] = types.ModuleType("mull_tool")
    if file:
        module.__file__ = file
        with open(file, "rb") as opened:
            source = opened.read()
    else:
        source = textwrap.dedent(request["code"])
    exec(compile(source, file or "<inline>", "exec"), vars(module))
    function = vars(module).get(name) or vars(module).get(name.replace("-", "_"))
    if not callable(function):
        defined = [key for key, value in vars(module).items() if isinstance(value, types.FunctionType)]
        raise NameError(f"the code needs a function named {name}, and defines: {', '.join(defined) or 'none'}")
    return function

def plain(value):
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, (set, frozenset, range, types.GeneratorType)):
        return list(value)
    if hasattr(value, "__dataclass_fields__"):
        return {key: getattr(value, key) for key in value.__dataclass_fields__}
    return str(value)

try:
    value = load()(**request["input"])
    if isinstance(value, types.CoroutineType):
        import asyncio
        value = asyncio.run(value)
    reply = {"text": value if isinstance(value, str) else json.dumps(value, default=plain, ensure_ascii=False)}
except MemoryError:
    reply = {"error": f"The tool ran out of memory: memoryMb is {request['memoryMb']}."}
except BaseException as error:
    traceback.print_exc()
    reply = {"error": "".join(traceback.format_exception_only(type(error), error)).strip()}

with open(3, "w", encoding="utf-8", errors="replace") as channel:
    json.dump(reply, channel, ensure_ascii=False)
`;

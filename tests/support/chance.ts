/** Prints all that differs between two runs under plain Python. It is long enough to be sent in many chunks. */
export const CHANCE = `import datetime, os, random, secrets, tempfile, time, uuid
class Node: pass
nodes = []
for n in range(30000):
    nodes.append([Node(), str(n)] if n % 1000 == 0 else None)
kept = [pair[0] for pair in nodes if pair]
print([kept.index(node) for node in set(kept)], id(kept), kept[-1], hash("a"), list({"a", "b", "c", "d"}))
print(random.random(), random.Random().random(), random.SystemRandom().random())
print(os.urandom(8).hex(), secrets.token_hex(8), uuid.uuid4(), open("/dev/urandom", "rb").read(8).hex())
print(time.time(), time.time_ns(), time.perf_counter(), time.process_time(), time.monotonic())
print(datetime.datetime.now().astimezone(), time.strftime("%c %Z"), os.getpid())
with tempfile.NamedTemporaryFile() as file:
    print(file.name, os.stat(file.name).st_mtime, os.stat(file.name).st_ino)`;

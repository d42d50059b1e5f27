"""Judges a solution of TASK.md. It faults syscalls, so it runs on Linux only."""

load("../solution.star", "solution")

LIMIT = 1024 * 1024
FIRST, SECOND = "first draft\n" * 100, "second draft\n" * 100

folder = data_dir("uploads")
uploads = solution(
    "uploads",
    env = {"DATA_DIR": folder},
    ops = {"store": op(syscalls = ["write"], path = folder + "/*")},
    seed = lambda uploads: uploads.put(path = "/files/report.txt", body = FIRST),
)

accepted = [FIRST]

def upload(content = SECOND):
    reply = uploads.put(path = "/files/report.txt", body = content)
    if reply.ok:
        accepted.append(content)
    return reply

def the_file_is_the_last_one_accepted():
    reply = uploads.get(path = "/files/report.txt")
    assert_eq(reply.status, 200, "the download's status code")
    assert_true(reply.body == accepted[-1], "the file has %d bytes, and is not the last one accepted, of %d" % (len(reply.body), len(accepted[-1])))

scenario(upload)
invariant(the_file_is_the_last_one_accepted)

def test_without_faults():
    assert_eq(uploads.get(path = "/files/other.txt").status, 404, "a file that was never uploaded")
    assert_eq(upload("x" * LIMIT).status, 204, "a file at the limit")

    # A server may hang up on a body that it will not read.
    assert_true(upload("y" * (LIMIT + 1)).status in (413, 502, 0), "a file over the limit was not refused")
    restart(uploads)

def disk_is_full():
    reply = fault(uploads, store = deny("ENOSPC"), run = upload)
    assert_true(reply.status >= 500, "an upload to a full disk got %s" % reply)
    the_file_is_the_last_one_accepted()
    assert_eq(upload().status, 204, "an upload once there is room again")

def crash_while_writing():
    fault(uploads, store = kill(uploads, times = 1), run = upload)
    restart(uploads)
    if uploads.get(path = "/files/report.txt").body == SECOND:
        accepted.append(SECOND)  # with no answer, either whole file is right

test("disk_is_full", disk_is_full, mode = "torn-file-write")
test("crash_while_writing", crash_while_writing, mode = "torn-file-write")

web = mock_service("web", interface("main", "http"), default = status_only(200))

def read():
    return web.get()

def write():
    return web.post()

# want test_read: pass/ TEST_NO_ASSERTIONS
# want test_write: pass/ TEST_NO_ASSERTIONS
scenario(read)
scenario(write)

down = fault_assumption("down", target = web.main, rules = [error(status = 503)])
no_posts = fault_assumption("no_posts", target = web, rules = [drop(method = "POST")])
slow = fault_assumption("slow", target = web.main, rules = [delay("20ms")])

# want test_matrix_read_no_posts: inconclusive/ FAULT_NOT_FIRED | fault_bypassed
# want test_matrix_write_no_posts: fail/assertion ASSERTION_MISMATCH | matrix.star:20: expect_success failed
fault_matrix(
    scenarios = [read, write],
    faults = [down, no_posts, slow],
    default_expect = expect_success(),
    overrides = {(read, down): expect_error_within(ms = 60000), (write, down): lambda reply: assert_eq(reply.status, 503)},
    exclude = [(write, slow)],
    require_faults_fire = True,
)

fault_scenario("hangs", scenario = read, faults = fault_assumption("held", target = web, rules = hold()), expect = expect_hang(), timeout = "1s")

# want test_does_not_hang: fail/assertion ASSERTION_MISMATCH | expect_hang failed
fault_scenario("does_not_hang", scenario = read, expect = expect_hang())

# want test_slow_error: fail/assertion ASSERTION_MISMATCH | the limit is 1
fault_scenario("slow_error", scenario = lambda: [sleep("5ms"), read()], faults = [fault_assumption("both", faults = [down])], expect = expect_error_within(ms = 1))

# want test_false_expectation: fail/assertion ASSERTION_MISMATCH | expect is false of <200>
fault_scenario("false_expectation", scenario = "read", expect = lambda reply: reply.status == 201)

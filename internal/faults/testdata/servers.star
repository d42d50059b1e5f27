load("@faultline/servers.star", "postgres", "redis")

db = postgres("db", user = "app", database = "my shop", sql = "CREATE TABLE t (id int PRIMARY KEY, price numeric, sold bool, tags jsonb, name text)")
cache = redis("cache", password = "sesame")

def test_drivers():
    assert_eq(db.exec(sql = "INSERT INTO t VALUES ($1, $2, $3, $4, $5), (2, 0, false, null, '')", args = [1, 2.5, True, ["a"], None]).data, {"rows_affected": 2})
    assert_eq(db.query(sql = "SELECT * FROM t WHERE id = 1").data, [{"id": 1, "price": 2.5, "sold": True, "tags": ["a"], "name": None}])
    refused = db.exec("INSERT INTO t (id) VALUES (1)")
    assert_eq((refused.ok, refused.code), (False, "23505"))

    lost = fault(db.main, lose_response(query = "delete from t*"), run = lambda: db.exec("DELETE FROM t WHERE id = $1", args = [2]))
    assert_eq((lost.ok, db.query("SELECT count(*) AS n FROM t").data), (False, [{"n": 1}]))
    assert_eq(fault(db.main, error(code = "40001"), run = lambda: db.query("SELECT 1")).code, "40001")

    assert_eq(cache.get(key = "k").data, {"value": None})
    assert_eq((cache.set(key = "k", value = "é").body, cache.get("k").body), ("OK", "é"))
    assert_eq(cache.command("RPUSH", "jobs", 1, "b").data["value"], 2)
    assert_eq(cache.command("LRANGE", "jobs", 0, -1).data["value"], ["1", "b"])
    assert_true("full" in fault(cache.main, error("full", command = "SET"), run = lambda: cache.set(key = "k", value = 1)).error)

def test_later_data_is_fresh():
    assert_eq((db.query("SELECT * FROM t").data, cache.command("DBSIZE").data["value"]), ([], 0))

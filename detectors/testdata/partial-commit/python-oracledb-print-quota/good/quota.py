import oracledb


def move_credit(payer, payee, amount):
    with oracledb.connect(dsn="campus") as conn:
        cursor = conn.cursor()
        cursor.execute("UPDATE wallets SET balance = balance - :1 WHERE id = :2", (amount, payer))
        cursor.execute("INSERT INTO payouts (amount, payee) VALUES (:1, :2)", (amount, payee))
        conn.commit()

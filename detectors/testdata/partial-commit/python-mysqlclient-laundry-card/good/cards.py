import MySQLdb


def move_credit(payer, payee, amount):
    with MySQLdb.connect(database="laundry") as conn:
        cursor = conn.cursor()
        cursor.execute("UPDATE wallets SET balance = balance - %s WHERE id = %s", (amount, payer))
        cursor.execute("INSERT INTO payouts (amount, payee) VALUES (%s, %s)", (amount, payee))
        conn.commit()

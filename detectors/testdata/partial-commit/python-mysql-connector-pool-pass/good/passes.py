from contextlib import closing

import mysql.connector


def move_credit(payer, payee, amount):
    with closing(mysql.connector.connect(database="baths")) as conn:
        cursor = conn.cursor()
        cursor.execute("UPDATE wallets SET balance = balance - %s WHERE id = %s", (amount, payer))
        cursor.execute("INSERT INTO payouts (amount, payee) VALUES (%s, %s)", (amount, payee))
        conn.commit()

import pyodbc


def move_credit(payer, payee, amount):
    with pyodbc.connect("DSN=fleet") as conn:
        cursor = conn.cursor()
        cursor.execute("UPDATE wallets SET balance = balance - ? WHERE id = ?", (amount, payer))
        cursor.execute("INSERT INTO payouts (amount, payee) VALUES (?, ?)", (amount, payee))
        conn.commit()

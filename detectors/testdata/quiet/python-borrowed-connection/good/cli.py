from sqlalchemy import create_engine, text


def main():
    conn = create_engine("postgresql://localhost/menu").connect()
    for row in conn.execute(text("SELECT name FROM dishes")):
        print(row.name)

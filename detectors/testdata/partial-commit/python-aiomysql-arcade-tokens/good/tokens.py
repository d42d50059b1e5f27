import aiomysql


async def move_credit(pool: aiomysql.Pool, payer, payee, amount):
    async with pool.acquire() as conn:
        cursor = await conn.cursor()
        await cursor.execute("UPDATE wallets SET balance = balance - %s WHERE id = %s", (amount, payer))
        await cursor.execute("INSERT INTO payouts (amount, payee) VALUES (%s, %s)", (amount, payee))
        await conn.commit()

CREATE TABLE IF NOT EXISTS orders (
    id    text PRIMARY KEY,
    total integer NOT NULL
);

CREATE TABLE IF NOT EXISTS outbox (
    id      bigserial PRIMARY KEY,
    payload text NOT NULL
);

CREATE TABLE IF NOT EXISTS orders (
    id    text PRIMARY KEY,
    total integer NOT NULL
);

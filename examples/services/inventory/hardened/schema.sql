CREATE TABLE IF NOT EXISTS items (
    sku   text PRIMARY KEY,
    stock integer NOT NULL
);

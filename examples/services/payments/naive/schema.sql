CREATE TABLE IF NOT EXISTS payments (
    order_id  text PRIMARY KEY,
    amount    integer NOT NULL,
    status    text NOT NULL DEFAULT 'pending',
    charge_id text
);

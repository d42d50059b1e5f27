CREATE TABLE IF NOT EXISTS accounts (
    id      text PRIMARY KEY,
    balance integer NOT NULL
);

CREATE TABLE IF NOT EXISTS processed_events (
    id          text PRIMARY KEY,
    received_at timestamptz NOT NULL DEFAULT now()
);

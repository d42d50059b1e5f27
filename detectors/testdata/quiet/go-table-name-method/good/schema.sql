CREATE TABLE tenant_rules (id serial PRIMARY KEY, name text NOT NULL);
CREATE UNIQUE INDEX tenant_rules_name ON tenant_rules (name);

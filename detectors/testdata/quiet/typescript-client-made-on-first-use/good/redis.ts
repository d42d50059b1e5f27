import IORedis from "ioredis";

export let connection: IORedis | null = null;

export const getRedis = () => {
  if (!connection || connection.status === "end") {
    connection = new IORedis(`${process.env.REDIS_URL}?family=0`, { commandTimeout: 2000 });
  }
  return connection;
};

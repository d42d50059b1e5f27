import axios from "axios";
import axiosRetry from "axios-retry";

export function hmrc(token: string) {
  const client = axios.create({
    baseURL: process.env.TAX_URL,
    timeout: 6000,
    headers: { Authorization: `Bearer ${token}` },
  });
  axiosRetry(client, {
    retries: 5,
    retryDelay: axiosRetry.exponentialDelay,
    retryCondition: () => true, // want retry-permanent-error
  });
  return client;
}

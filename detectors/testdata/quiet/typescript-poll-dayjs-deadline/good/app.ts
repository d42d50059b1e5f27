import axios from 'axios';
import dayjs from 'dayjs';
import { setTimeout as sleep } from 'node:timers/promises';
export async function waitUntilDone(url) {
  const deadline = dayjs().add(1, 'minute');
  while (true) {
    const { data } = await axios.get(url, { timeout: 5000 });
    if (data.status === 'done') return data;
    if (dayjs().isAfter(deadline)) throw new Error('timed out');
    await sleep(1000);
  }
}

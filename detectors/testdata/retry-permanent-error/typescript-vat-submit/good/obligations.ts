import { hmrc } from "./client";

const api = hmrc(process.env.TAX_TOKEN!);

export async function openPeriods(vatNumber: string): Promise<string[]> {
  const { data } = await api.get(`/organisations/${vatNumber}/obligations`, {
    params: { status: "open" },
  });
  return data.obligations.map((o: { periodKey: string }) => o.periodKey);
}

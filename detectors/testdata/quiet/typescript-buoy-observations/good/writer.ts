import { setTimeout as sleep } from "node:timers/promises";
import { BatchWriteCommand, type BatchWriteCommandInput, type DynamoDBDocumentClient } from "@aws-sdk/lib-dynamodb";
import chunk from "lodash/chunk";

interface Observation {
  buoyId: string;
  observedAt: string;
  waveMetres: number;
}

export async function saveObservations(ddb: DynamoDBDocumentClient, all: Observation[], abortSignal: AbortSignal) {
  for (const group of chunk(all, 25)) {
    let remaining: BatchWriteCommandInput["RequestItems"] = {
      observations: group.map((Item) => ({ PutRequest: { Item } })),
    };
    for (let round = 0; remaining?.observations?.length; round++) {
      if (round === 6) throw new Error(`${remaining.observations.length} observations were not written`);
      if (round > 0) await sleep(Math.random() * 50 * 2 ** round, undefined, { signal: abortSignal });
      const reply = await ddb.send(new BatchWriteCommand({ RequestItems: remaining }), { abortSignal });
      remaining = reply.UnprocessedItems;
    }
  }
}

import { KinesisClient, PutRecordsCommand } from "@aws-sdk/client-kinesis";

const kinesis = new KinesisClient({ requestHandler: { requestTimeout: 3000 } });

export async function forward(Records) {
  await kinesis.send(new PutRecordsCommand({ StreamName: "clicks", Records })); // want partial-batch-failure
}

import { KinesisClient, PutRecordsCommand } from "@aws-sdk/client-kinesis";

const kinesis = new KinesisClient({ requestHandler: { requestTimeout: 3000 } });

export async function forward(Records) {
  const reply = await kinesis.send(new PutRecordsCommand({ StreamName: "clicks", Records }));
  if (reply.FailedRecordCount) throw new Error("some clicks were refused");
}

import { setTimeout as sleep } from "node:timers/promises";
import { DescribeExecutionCommand, SFNClient } from "@aws-sdk/client-sfn";

const sfn = new SFNClient({ requestHandler: { requestTimeout: 5000 } });

export async function payrollOutcome(executionArn: string) {
  for (let round = 0; round < 120; round++) {
    const run = await sfn.send(new DescribeExecutionCommand({ executionArn }));
    if (run.status !== "RUNNING") return run.status;
    await sleep(5000);
  }
  throw new Error("the payroll run has not ended");
}

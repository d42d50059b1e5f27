imports: [temporalio]
library: Temporal
uses: [logging]
sources: [https://github.com/temporalio/sdk-python/blob/003ae3dd4edafa056a8648f17ccffe83c702989a/temporalio/activity.py]
types:
  # An activity is run again when it fails or passes the timeout that its workflow must give.
  temporal.activity:
    names: [temporalio.activity]
    members:
      defn: {scope: task, run: "0", with: {durable: =true, timeout: =true}, traits: [ack-on-return]}
      logger: {property: true, returns: logging.Logger}
    fixes:
      duplicate-delivery: send an idempotency key made of activity.info()'s workflow_run_id and activity_id
      ack-on-failure: raise the error again; an activity that returns is marked completed

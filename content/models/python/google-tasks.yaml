imports: [google.cloud]
library: Google Cloud Tasks
sources: [https://github.com/GoogleCloudPlatform/python-docs-samples/blob/HEAD/cloud_tasks/snippets/create_http_task.py, https://cloud.google.com/python/docs/reference/cloudtasks/1.4.0/google.cloud.tasks_v2.types.CreateTaskRequest]
types:
  cloudtasks.Client:
    names: [google.cloud.tasks_v2.CloudTasksClient]
    members:
      create_task: {effect: publish, with: {url: request.parent|0.parent, body: "*", key: request.task.name|0.task.name|task.name}, traits: [blocking]}
    fixes:
      publish-before-commit: call create_task() after the commit
      blocked-event-loop: run the call with asyncio.to_thread()

imports: [node-cron, cron, node-schedule, "@nestjs/schedule"]
library: cron timers
sources: [https://github.com/node-cron/node-cron, https://github.com/kelektiv/node-cron, https://github.com/nestjs/schedule/tree/master/lib/decorators, https://github.com/node-schedule/node-schedule/blob/master/lib/schedule.js]
types:
  node-cron:
    names: [node-cron]
    members:
      schedule|createTask: {scope: schedule, run: "1", returns: data}
  cron.CronJob:
    names: [cron.CronJob]
    members:
      "()": {scope: schedule, run: 0.onTick|1, returns: data}
      from: {scope: schedule, run: 0.onTick, returns: data}
  nestjs.schedule:
    names: ["@nestjs/schedule"]
    members:
      Cron|Interval|Timeout: {scope: schedule}
  node-schedule:
    names: [node-schedule]
    members:
      scheduleJob: {scope: schedule, returns: data, cases: [{when: {"1": "?"}, run: "1"}, {run: "2"}]}

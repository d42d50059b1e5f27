imports: [agenda]
library: Agenda
sources: [https://www.npmjs.com/package/agenda/v/5.0.0]
types:
  # A job that throws is marked as failed and is not run again.
  agenda:
    names: [agenda, agenda.Agenda]
    members:
      define: {scope: task, gives: [data], with: {url: "0"}, returns: data, cases: [{when: {"1": "?"}, run: "1"}, {run: "2"}]}
      now: {effect: publish, with: {url: "0", body: "1"}, traits: [async]}
      schedule: {effect: publish, with: {url: "1", body: "2", delay: "0"}, traits: [async]}
      create: {with: {url: "0", body: "1"}, returns: agenda.NewJob}
    fixes:
      publish-before-commit: queue the job after the commit
  agenda.NewJob:
    fluent: true
    members:
      unique: {mutates: true, with: {key: "0"}}
      # Saving a job that repeats sets up a timer, and sends no message.
      repeatEvery|repeatAt: {mutates: true, with: {verb: =upsert}}
      save: {cases: [{when: {role.verb: upsert}, returns: data}, {effect: publish, traits: [async]}]}

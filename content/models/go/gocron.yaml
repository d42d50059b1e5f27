imports: [github.com/go-co-op/gocron]
library: gocron
sources: [https://pkg.go.dev/github.com/go-co-op/gocron/v2]
types:
  # This is version 2, where a job's function is wrapped in a task.
  gocron:
    names: [github.com/go-co-op/gocron]
    members:
      NewTask: {scope: schedule, run: "0", returns: data}

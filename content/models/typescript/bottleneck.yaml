imports: [bottleneck]
library: Bottleneck
sources: [https://github.com/SGrondin/bottleneck/blob/0172e88400a6/bottleneck.d.ts.ejs]
types:
  bottleneck:
    names: [bottleneck]
    members:
      "()": {with: {capacity: 0.maxConcurrent|0.minTime|0.reservoir}}
      schedule:
        scope: limit
        traits: [async]
        cases: [{when: {"0": "?"}, run: "0", gives: ["@1", "@2"]}, {run: "1", gives: ["@2", "@3"]}]

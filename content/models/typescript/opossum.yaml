imports: [opossum]
library: opossum
sources: [https://github.com/nodeshift/opossum/blob/HEAD/lib/circuit.js]
types:
  # The action has ten seconds unless timeout is false. It is read where the breaker is built, not where it is fired.
  opossum:
    names: [opossum]
    members:
      "()": {cases: [{when: {1.timeout: "false"}, returns: data}, {scope: deadline, run: "0", gives: [data, data, data], with: {deadline: 1.timeout|=10000}}]}

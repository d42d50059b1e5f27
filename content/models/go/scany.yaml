imports: [github.com/georgysavva/scany]
library: scany
sources: [https://github.com/georgysavva/scany/blob/v2.1.4/pgxscan/pgxscan.go]
types:
  scany:
    names: [github.com/georgysavva/scany/pgxscan, github.com/georgysavva/scany/sqlscan]
    members:
      Select: {effect: query, with: {context: "0", transaction: "1", into: "2", sql: "3", args: 4..}, traits: [takes-context]}
      Get: {effect: query, with: {context: "0", transaction: "1", into: "2", sql: "3", args: 4.., limit: =1}, traits: [takes-context]}

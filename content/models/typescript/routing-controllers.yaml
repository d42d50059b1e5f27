imports: [routing-controllers]
library: routing-controllers
sources: [https://www.npmjs.com/package/routing-controllers/v/0.11.3]
types:
  routing-controllers:
    names: [routing-controllers]
    members:
      Get|Post|Put|Patch|Delete: {scope: request, with: {url: "0", method: $member}}
      All: {scope: request, with: {url: "0"}}
